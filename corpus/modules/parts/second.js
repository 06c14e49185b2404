console.log('second sees', Object.keys(require('./first')));
module.exports = { name: 'second' };
