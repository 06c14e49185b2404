const fs = require('fs');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
const stream = fs.createReadStream(__filename + '.missing');
watch('file', stream, 'open data end close');
stream.on('error', (error) => {
  console.log(error.code);
  ticks(1);
});
