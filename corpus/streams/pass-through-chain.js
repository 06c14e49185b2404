const { PassThrough } = require('stream');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
const first = new PassThrough();
const second = new PassThrough();
first.pipe(second).on('data', (chunk) => console.log('data ' + chunk));
watch('first', first, 'finish end close');
watch('second', second, 'finish end close');
first.write('a');
first.end('b');
ticks(7);
