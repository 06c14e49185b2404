const { Readable } = require('stream');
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
const stream = new Readable({ read() {} });
stream.once('readable', log('readable'));
stream.on('data', (chunk) => console.log('data ' + chunk));
watch('stream', stream, 'resume end close');
stream.push('a');
stream.push(null);
ticks(5);
