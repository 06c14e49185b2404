const { exec } = require('child_process');
const log = (text) => () => console.log(text);
function ticks(count, done = 1) {
  process.nextTick(() => {
    console.log('tick ' + done);
    if (done < count) ticks(count, done + 1);
  });
}
function microtasks(count) {
  let chain = Promise.resolve();
  for (let step = 1; step <= count; step++) chain = chain.then(() => console.log('microtask ' + step));
}
require('util').promisify(exec)('echo text').then(({ stdout }) => {
  console.log(typeof stdout);
  ticks(1);
  microtasks(1);
}, log('failed'));
ticks(1);
