const { Readable, Writable, promises } = require('stream');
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
promises.pipeline(Readable.from([1, 2]), sink).then(log('resolved'));
promises.finished(sink).then(log('finished'));
microtasks(3);
setImmediate(log('immediate'));
