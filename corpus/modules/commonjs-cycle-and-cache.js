console.log('main', require.main === module, this === exports, module.loaded);
const first = require('./parts/first');
console.log(first, first === require('./parts/first.js'), require('./parts/settings.json'));
try { require('./parts/absent'); } catch (error) { console.log(error.code, error.message.split('\n')[0]); }
