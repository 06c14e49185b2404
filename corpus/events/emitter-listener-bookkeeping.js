const EventEmitter = require('events');
const emitter = new EventEmitter();
const first = () => console.log('first');
emitter.on('removeListener', (name, listener) => console.log('removed', String(name), typeof listener));
emitter.on('newListener', (name) => console.log('adding', name, emitter.listenerCount(name)));
emitter.once('go', function (value) { console.log('once', value, this === emitter); emitter.emit('go', 2); });
emitter.prependListener('go', first);
emitter.on('go', first);
console.log(emitter.emit('go', 1), emitter.emit('other'));
emitter.removeListener('go', first);
console.log(emitter.eventNames(), emitter.listeners('go').length);
emitter.removeAllListeners();
console.log(emitter.eventNames());
console.log(new EventEmitter().once('a', first));
function Old() { EventEmitter.call(this); }
require('util').inherits(Old, EventEmitter);
new Old().on('a', first).emit('a');
console.log(Object.keys(Old));
