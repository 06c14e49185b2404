const { Readable, pipeline } = require('stream');
const log = (text) => () => console.log(text);
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
const source = Readable.from([1, 2]);
watch('source', source, 'end close');
async function sum(values) {
  let total = 0;
  for await (const value of values) total += value;
  return total;
}
pipeline(source, sum, (error, total) => console.log(error, total));
setImmediate(log('immediate'));
