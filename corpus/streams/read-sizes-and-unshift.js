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
stream.push('abc');
stream.push('def');
console.log(stream.read(2), stream.read(2).toString(), stream.read(9));
stream.unshift(Buffer.from('x'));
console.log(String(stream.read()), stream.isPaused());
stream.push(null);
watch('stream', stream, 'readable end close');
setImmediate(() => console.log(String(stream.read())));
ticks(2);
