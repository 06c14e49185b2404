const { execFile } = require('child_process');
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, () => console.log(name + ' ' + event));
}
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
const child = execFile('true', (error) => console.log('callback ' + error));
watch('child', child, 'spawn exit close');
ticks(1);
