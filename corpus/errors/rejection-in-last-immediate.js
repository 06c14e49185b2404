process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  Promise.resolve().then(() => console.log('then', reason));
  process.nextTick(() => console.log('tick', reason));
});
setImmediate(() => { Promise.reject(1); });
setTimeout(() => { console.log('timer'); }, 60);
process.on('beforeExit', () => console.log('beforeExit'));
