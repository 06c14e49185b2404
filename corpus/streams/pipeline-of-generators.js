const { Writable, pipeline } = require('stream');
const log = (text) => () => console.log(text);
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function microtasks(count) {
  let chain = Promise.resolve();
  for (let step = 1; step <= count; step++) chain = chain.then(() => console.log('microtask ' + step));
}
const sink = new Writable({ objectMode: true, write(value, encoding, done) { console.log(value); done(); } });
watch('sink', sink, 'finish close');
async function* twice(source) {
  for await (const value of source) yield value * 2;
}
pipeline([1, 2], twice, sink, (error) => console.log('done ' + error));
microtasks(12);
setImmediate(log('immediate'));
