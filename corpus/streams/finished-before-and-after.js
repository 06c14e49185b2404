const { Readable, finished } = require('stream');
const log = (text) => () => console.log(text);
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
const stream = new Readable({ read() { this.push(null); } });
finished(stream, (error) => console.log('finished ' + error));
watch('stream', stream, 'end close');
stream.resume();
const cut = new Readable({ read() {} });
finished(cut, (error) => console.log('cut ' + error.code));
cut.destroy();
ticks(4);
setImmediate(() => {
  finished(stream, log('late'));
  ticks(2);
});
