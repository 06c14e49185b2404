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
stream.push('a');
stream.on('data', (chunk) => console.log('data ' + chunk));
watch('stream', stream, 'resume pause end close');
stream.push('b');
setImmediate(() => {
  stream.push('c');
  console.log('pushed');
  stream.push(null);
  ticks(3);
});
ticks(3);
