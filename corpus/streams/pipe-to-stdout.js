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
const source = new Readable({ read() {} });
source.push('line\n');
source.push(null);
source.pipe(process.stdout);
watch('source', source, 'end close');
ticks(3);
