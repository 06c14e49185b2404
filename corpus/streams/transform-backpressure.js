const { Transform } = require('stream');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
class Twice extends Transform {
  _transform(value, encoding, done) {
    console.log('transform ' + value);
    Promise.resolve().then(() => done(null, value * 2));
  }
}
const stream = new Twice({ objectMode: true, highWaterMark: 1 });
watch('stream', stream, 'drain finish end close');
[1, 2, 3].forEach((value) => stream.write(value));
setImmediate(() => {
  console.log('immediate');
  stream.on('data', console.log);
  stream.end();
});
