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
const words = ['one', 'two', 'three'];
const stream = new Readable({ read() { this.push(words.length > 0 ? words.shift() : null); } });
stream.on('readable', () => {
  console.log('readable');
  for (let chunk; (chunk = stream.read()) !== null; ) console.log('read ' + chunk);
});
watch('stream', stream, 'end close');
ticks(6);
