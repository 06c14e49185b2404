const fs = require('fs');
const log = (text) => () => console.log(text);
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
const stream = fs.createWriteStream('/dev/null');
watch('file', stream, 'open ready finish close');
stream.write('a', log('wrote a'));
stream.write('b', () => {
  console.log('wrote b');
  ticks(3);
});
stream.end('c', log('ended'));
