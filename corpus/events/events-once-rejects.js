const { once, EventEmitter } = require('events');
const emitter = new EventEmitter();
once(emitter, 'ready').catch((error) => console.log('rejected', error.message, emitter.listenerCount('ready')));
once(emitter, 'error').then(([error]) => console.log('resolved', error.message));
emitter.emit('error', new Error('no'));
Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3));
