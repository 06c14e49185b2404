const { EventEmitter } = require('events');
const emitter = new EventEmitter().setMaxListeners(2);
const first = () => {}, second = () => {};
console.log(emitter.on('start', first).on('start', second)._events.start);
console.log(emitter.on('start', first)._events.start);
