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
function turns(count, done = 1) {
  setImmediate(() => {
    console.log('turn ' + done);
    if (done < count) turns(count, done + 1);
  });
}
let count = 0;
const stream = new Readable({ read() { setImmediate(() => this.push(++count > 2 ? null : 'n' + count)); } });
stream.on('readable', () => console.log('readable ' + stream.read()));
watch('stream', stream, 'end close');
ticks(2);
turns(4);
