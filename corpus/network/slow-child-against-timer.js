const { exec } = require('child_process');
exec('sleep 0.6', () => console.log('child'));
setTimeout(() => console.log('timer'), 200);
