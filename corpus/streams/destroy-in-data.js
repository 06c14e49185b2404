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
const stream = new Readable({ objectMode: true, read() {} });
[1, 2, 3, null].forEach((value) => stream.push(value));
stream.on('data', (value) => {
  console.log(value);
  if (value === 1) stream.destroy();
});
watch('stream', stream, 'end close');
ticks(3);
