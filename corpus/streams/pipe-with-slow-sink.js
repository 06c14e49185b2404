const { Readable, Writable } = require('stream');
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
const source = new Readable({ objectMode: true, read() {} });
const sink = new Writable({
  objectMode: true,
  highWaterMark: 1,
  write(value, encoding, done) { console.log('write ' + value); setImmediate(done); },
});
watch('source', source, 'pause resume end close');
watch('sink', sink, 'pipe unpipe drain finish close');
[1, 2, null].forEach((value) => source.push(value));
source.pipe(sink);
ticks(2);
turns(3);
