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
const source = new PassThrough();
const [left, right] = [new PassThrough(), new PassThrough()];
watch('left', left, 'data unpipe end');
watch('right', right, 'data unpipe end');
source.pipe(left);
source.pipe(right);
source.write('a');
setImmediate(() => {
  source.unpipe(left);
  source.end('b');
  ticks(5);
});
