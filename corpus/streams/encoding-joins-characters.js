const { Readable } = require('stream');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
const bytes = Buffer.from('a€b');
const stream = new Readable({ read() {} }).setEncoding('utf8');
stream.on('data', (text) => console.log([text]));
watch('stream', stream, 'end');
setImmediate(() => {
  stream.push(bytes.slice(0, 2));
  stream.push(bytes.slice(2));
  stream.push(null);
  console.log('pushed');
});
