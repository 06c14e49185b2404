const { on, EventEmitter } = require('events');
const emitter = new EventEmitter();
(async () => {
  try {
    for await (const [value] of on(emitter, 'data')) console.log('got', value);
  } catch (error) {
    console.log('caught', error.message, emitter.listenerCount('data'));
  }
})();
(async () => {
  for await (const values of on(emitter, 'data', { close: ['end'] })) console.log('second', values);
  console.log('closed');
})().catch(() => console.log('not closed'));
emitter.emit('data', 1);
emitter.emit('data', 2, 3);
Promise.resolve().then(() => console.log('a')).then(() => console.log('b')).then(() => console.log('c'));
setImmediate(() => { emitter.emit('end'); emitter.emit('error', new Error('stop')); });
