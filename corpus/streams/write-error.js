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
const stream = new Writable({ write: (chunk, encoding, done) => done(new Error('full')) });
watch('stream', stream, 'error finish close');
stream.write('a', (error) => console.log('callback ' + error.message));
stream.end();
ticks(4);
