const emitter = new (require('events'))().setMaxListeners(0);
let state = 7;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
let sum = 0;
const listeners = Array.from({ length: 60 }, (_, i) => () => (sum = (sum * 31 + i) % 1000003));
const methods = ['on', 'once', 'prependListener', 'prependOnceListener', 'off', 'off', 'off', 'off'];
for (let round = 0; round < 12; round++) {
  for (let change = 0; change < 150; change++) emitter[methods[below(8)]]('go', listeners[below(60)]);
  if (round === 8) emitter._events.go.push(listeners[0]);
  const before = emitter.listenerCount('go');
  emitter.emit('go');
  console.log(before, emitter.listenerCount('go'), sum);
}
