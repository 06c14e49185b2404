const { Readable } = require('stream');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
class Counter extends Readable {
  constructor() {
    super({ objectMode: true, highWaterMark: 2 });
    this.count = 0;
  }
  _read() {
    console.log('_read');
    this.push(++this.count > 4 ? null : this.count);
  }
}
const stream = new Counter();
watch('stream', stream, 'pause resume end close');
stream.on('data', (number) => {
  console.log(number);
  if (number !== 2) return;
  stream.pause();
  setImmediate(() => stream.resume());
});
ticks(3);
