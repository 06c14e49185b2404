process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  Promise.resolve().then(() => console.log('then', reason));
  process.nextTick(() => console.log('tick', reason));
  if (reason === 1) Promise.reject(3);
});
setTimeout(() => {
  Promise.reject(1);
  Promise.reject(2);
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('first tick'));
}, 1);
