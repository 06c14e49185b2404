const { Transform, Writable } = require('stream');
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
const sink = new Writable({ write: (chunk, encoding, done) => done(), final: (done) => setImmediate(done) });
watch('sink', sink, 'finish close');
sink.end(log('ended'));
const broken = new Transform({ transform: (chunk, encoding, done) => done(new Error('no')) });
watch('broken', broken, 'error finish end close');
broken.write('a', log('callback'));
ticks(3);
setImmediate(() => ticks(3));
