const { pbkdf2 } = require('crypto');
pbkdf2('secret', 'salt', 200000, 16, 'sha512', (error) => console.log('key', error));
require('fs').stat(__filename, () => console.log('stat'));
process.nextTick(() => console.log('tick'));
