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
const stream = new Writable({
  write(chunk, encoding, done) { console.log('write ' + chunk); done(); },
  writev(entries, done) { console.log('writev ' + entries.map((entry) => entry.chunk)); done(); },
  final(done) { console.log('final'); done(); },
});
watch('stream', stream, 'finish close');
stream.cork();
stream.write('a', log('wrote a'));
stream.write('b');
process.nextTick(() => {
  stream.uncork();
  stream.end('c');
  console.log('ended');
});
ticks(5);
