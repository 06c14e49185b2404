const { once, EventEmitter } = require('events');
const emitter = new EventEmitter();
const controller = new AbortController();
once(emitter, 'ready', { signal: controller.signal }).catch((error) => console.log(error.name, error.code));
once(controller.signal, 'abort').then(([event]) => console.log('event', event.type));
controller.abort();
once(emitter, 'ready', { signal: controller.signal }).catch((error) => console.log('already', error.name));
Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3));
