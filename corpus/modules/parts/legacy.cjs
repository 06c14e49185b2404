exports.named = 1;
setImmediate(() => { exports.named = 2; });
process.nextTick(() => console.log('tick of legacy'));
console.log('legacy');
