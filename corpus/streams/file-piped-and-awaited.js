const fs = require('fs');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
function microtasks(count) {
  let chain = Promise.resolve();
  for (let step = 1; step <= count; step++) chain = chain.then(() => console.log('microtask ' + step));
}
const { Writable } = require('stream');
const sink = new Writable({ write(chunk, encoding, done) { console.log('write'); done(); } });
const file = fs.createReadStream(__filename);
watch('file', file, 'open end close');
watch('sink', sink, 'finish close');
file.pipe(sink);
file.on('end', () => {
  ticks(3);
  microtasks(1);
});
