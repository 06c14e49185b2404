process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  Promise.resolve().then(() => console.log('then', reason));
  process.nextTick(() => console.log('tick', reason));
});
Promise.reject(1);
