process.on('uncaughtException', (error, origin) => console.log('uncaught', error.message, origin));
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  Promise.resolve().then(() => console.log('then', reason));
  process.nextTick(() => console.log('tick', reason));
  throw new Error('again ' + reason);
});
Promise.reject(1);
Promise.reject(2);
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timer'), 50);
