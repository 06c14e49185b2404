process.on('warning', (w) => console.log(w.name, w.count, w.type));
const e = new (require('events'))(); e.setMaxListeners(2);
const f = () => {};
e.on('x', f).on('x', f).on('x', f); e.removeListener('x', f); e.on('x', f);
e.setMaxListeners(0); e.on('y', f).on('y', f).on('y', f); e.setMaxListeners(1); e.on('y', f);
