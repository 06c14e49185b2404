process.on('uncaughtException', (error) => console.log('handler ' + error.message));
require('fs').stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  throw new Error('first');
});
