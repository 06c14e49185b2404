process.on('unhandledRejection', (reason) => {
  console.log('unhandled ' + reason);
  Promise.resolve().then(() => console.log('promise after ' + reason));
  process.nextTick(() => console.log('tick after ' + reason));
});
Promise.reject('a');
Promise.reject('b');
setImmediate(() => console.log('immediate'));
