process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  Promise.resolve().then(() => console.log('then', reason));
  process.nextTick(() => console.log('tick', reason));
});
Promise.reject(1);
setImmediate(() => console.log('immediate'));
await new Promise((r) => setTimeout(r, 50));
Promise.reject(2);
setImmediate(() => console.log('immediate 2'));
