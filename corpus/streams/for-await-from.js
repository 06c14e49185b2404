const { Readable } = require('stream');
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
(async () => {
  for await (const value of Readable.from([1, 2, 3])) console.log(value);
  console.log('done');
})();
ticks(3);
microtasks(10);
setImmediate(log('immediate'));
