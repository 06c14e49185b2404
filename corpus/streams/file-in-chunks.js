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
const stream = fs.createReadStream(__filename, { start: 0, end: 9, highWaterMark: 4, encoding: 'utf8' });
stream.on('data', (text) => console.log([text]));
watch('file', stream, 'open ready end close');
stream.on('end', () => ticks(2));
