const { Readable, Writable, PassThrough, pipeline } = require('stream');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
const source = new Readable({ read() { this.push('a'); this.push(null); } });
const middle = new PassThrough();
const sink = new Writable({ write(chunk, encoding, done) { console.log('write'); done(new Error('no')); } });
watch('source', source, 'end close');
watch('middle', middle, 'finish end close');
watch('sink', sink, 'finish close');
pipeline(source, middle, sink, (error) => console.log('done ' + error));
ticks(9);
