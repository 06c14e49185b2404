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
const stream = new Readable({ read() {} });
watch('stream', stream, 'data error end close');
stream.push('a');
stream.push(null);
console.log(stream.push('b'));
ticks(3);
