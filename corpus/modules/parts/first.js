exports.early = true;
process.nextTick(() => console.log('tick of first'));
const second = require('./second');
console.log('first sees', second, require.main === module);
exports.late = true;
