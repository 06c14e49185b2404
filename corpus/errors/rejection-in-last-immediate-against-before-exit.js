process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  Promise.resolve().then(() => console.log('then', reason));
  process.nextTick(() => console.log('tick', reason));
});
setImmediate(() => { Promise.reject(1); });
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', () => console.log('exit'));
