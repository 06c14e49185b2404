const EventEmitter = require('events');
const e = new EventEmitter();
const a = () => { console.log('a'); e.removeListener('x', b); e.on('x', () => console.log('c')); };
const b = () => console.log('b');
e.once('newListener', (n) => e.on(n, () => console.log('sneaked')));
e.on('removeListener', (n, f) => console.log('removed', n, f.name));
e.once('x', a).on('x', b);
console.log(e.emit('x'), e.emit('x'), e.emit('y'), e.eventNames());
