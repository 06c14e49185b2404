const { Duplex } = require('stream');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
const stream = new Duplex({ allowHalfOpen: false, read() {}, write: (chunk, encoding, done) => done() });
watch('stream', stream, 'data end finish close');
stream.push('a');
stream.push(null);
ticks(6);
