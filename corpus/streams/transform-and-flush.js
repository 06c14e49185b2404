const { Transform } = require('stream');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
const upper = new Transform({
  transform(chunk, encoding, done) { console.log('transform ' + chunk); done(null, String(chunk).toUpperCase()); },
  flush(done) { console.log('flush'); done(null, '!'); },
});
upper.on('data', (chunk) => console.log('data ' + chunk));
watch('upper', upper, 'finish end close');
upper.write('a');
upper.end('b');
ticks(5);
