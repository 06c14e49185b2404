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
  construct(done) { console.log('construct'); done(); },
  write(chunk, encoding, done) { console.log('write'); done(); },
});
watch('stream', stream, 'finish close');
stream.end('a');
ticks(6);
