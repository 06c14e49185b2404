const { Writable } = require('stream');
const log = (text) => () => console.log(text);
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
const stream = new Writable({ highWaterMark: 2, write: (chunk, encoding, done) => setImmediate(done) });
watch('stream', stream, 'drain finish close');
console.log(stream.write('a', log('wrote a')), stream.write('b', log('wrote b')));
stream.once('drain', () => {
  stream.end('c');
  ticks(2);
});
turns(4);
