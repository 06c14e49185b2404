process.on('uncaughtException', (error) => {
  console.log(error.name, error.code, error.message);
  process.nextTick(() => console.log('tick'));
});
Promise.reject('a');
Promise.reject(new Error('b'));
setImmediate(() => console.log('immediate'));
