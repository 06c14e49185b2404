const timers = require('timers/promises');
(async () => {
  let count = 0;
  for await (const value of timers.setInterval(20, 'beat')) {
    console.log(value, ++count);
    setImmediate(() => console.log('immediate'));
    if (count === 2) break;
  }
  console.log('stopped');
})();
