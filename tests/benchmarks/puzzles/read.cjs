const fs = require('fs');
const EventEmitter = require('events');

const loader = new EventEmitter();
loader.on('loaded', () => {
  console.log('loaded');
  process.nextTick(() => console.log('tick after load'));
});
console.log('start');
fs.readFile(__filename, () => {
  console.log('read');
  setTimeout(() => console.log('timer in read'), 0);
  setImmediate(() => console.log('immediate in read'));
  loader.emit('loaded');
});
setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('immediate'));
async function main() {
  console.log('main');
  await null;
  console.log('resumed');
}
main();
process.nextTick(() => console.log('tick'));
console.log('end');
