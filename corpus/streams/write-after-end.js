const { Writable } = require('stream');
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
const stream = new Writable({ write: (chunk, encoding, done) => done() });
watch('stream', stream, 'finish close');
stream.on('error', (error) => console.log('error ' + error.code));
stream.end('a');
console.log(stream.write('b', log('callback')));
ticks(3);
