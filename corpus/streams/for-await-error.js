const { Readable } = require('stream');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function microtasks(count) {
  let chain = Promise.resolve();
  for (let step = 1; step <= count; step++) chain = chain.then(() => console.log('microtask ' + step));
}
const stream = new Readable({ read() {} });
watch('stream', stream, 'close');
(async () => {
  for await (const chunk of stream) console.log(chunk);
})().catch((error) => console.log('caught ' + error.message));
setImmediate(() => {
  stream.destroy(new Error('stop'));
  microtasks(5);
});
