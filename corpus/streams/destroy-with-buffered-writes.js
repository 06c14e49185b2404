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
const stream = new Writable({
  write: (chunk, encoding, done) => setImmediate(done),
  destroy(error, done) { console.log('destroy'); done(error); },
});
watch('stream', stream, 'error finish close');
stream.write('a', (error) => console.log('a ' + (error && error.code)));
stream.write('b', (error) => console.log('b ' + (error && error.code)));
stream.destroy();
console.log(stream.destroyed);
ticks(2);
