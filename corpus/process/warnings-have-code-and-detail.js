process.on('SIGINT', () => console.log('sigint'));
process.on('message', () => {});
process.emit('SIGINT');
process.on('warning', (w) => console.log(w.name, w.message, w.code, w.detail));
process.emitWarning('careful', { code: 'C1', detail: 'more' });
const f = require('util').deprecate(() => console.log('old'), 'gone', 'DEP1'); f(); f();
console.time('a'); console.time('a');
process.nextTick(() => console.log('tick'));
