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
function microtasks(count) {
  let chain = Promise.resolve();
  for (let step = 1; step <= count; step++) chain = chain.then(() => console.log('microtask ' + step));
}
const stream = Readable.from(['a', Promise.resolve('b'), 'c']);
stream.on('data', console.log);
watch('stream', stream, 'end close');
ticks(3);
microtasks(9);
