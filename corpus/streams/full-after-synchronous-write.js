const { Writable } = require('stream');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
const stream = new Writable({ highWaterMark: 1, write: (chunk, encoding, done) => done() });
watch('stream', stream, 'drain finish close');
console.log(stream.write('abc'));
ticks(2);
setImmediate(() => {
  stream.write('d');
  stream.end();
  ticks(3);
});
