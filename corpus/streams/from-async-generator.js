const { Readable } = require('stream');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function microtasks(count) {
  let chain = Promise.resolve();
  for (let step = 1; step <= count; step++) chain = chain.then(() => console.log('microtask ' + step));
}
async function* source() {
  try {
    yield 1;
    yield 2;
    yield 3;
  } finally {
    console.log('finally');
  }
}
const stream = Readable.from(source());
stream.on('data', (value) => {
  console.log(value);
  if (value === 2) stream.destroy();
});
watch('stream', stream, 'end close');
microtasks(14);
