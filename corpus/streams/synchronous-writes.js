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
  write(chunk, encoding, done) {
    console.log('write ' + chunk + ' ' + encoding);
    done();
  },
});
watch('stream', stream, 'drain prefinish finish close');
console.log(stream.write('a', log('wrote a')));
stream.write('b');
stream.end('c', log('ended'));
Promise.resolve().then(log('promise'));
ticks(4);
