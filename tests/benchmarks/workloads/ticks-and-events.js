const EventEmitter = require('events');
const bus = new EventEmitter();
let total = 0;
bus.on('item', (n) => (total += n % 7));
function produce(left) {
  bus.emit('item', left);
  if (left === 0) return console.log('total', total);
  if (left % 1000 === 0) setImmediate(produce, left - 1);
  else process.nextTick(produce, left - 1);
}
produce(1000000);
