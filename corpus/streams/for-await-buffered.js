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
function microtasks(count) {
  let chain = Promise.resolve();
  for (let step = 1; step <= count; step++) chain = chain.then(() => console.log('microtask ' + step));
}
const stream = new Readable({ objectMode: true, read() {} });
[1, 2, null].forEach((value) => stream.push(value));
watch('stream', stream, 'end close');
(async () => {
  for await (const value of stream) console.log(value);
  console.log('done');
})();
ticks(2);
microtasks(8);
setImmediate(log('immediate'));
