const file = require('fs').createReadStream(__filename, { highWaterMark: 8 });
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
watch('file', file, 'open data end close');
file.once('data', () => {
  file.destroy();
  ticks(2);
});
