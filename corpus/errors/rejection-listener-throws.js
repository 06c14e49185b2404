process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  Promise.resolve().then(() => console.log('then'));
  throw new Error('again');
});
process.on('exit', (code) => console.log('exit', code));
Promise.reject(1);
Promise.reject(2);
setImmediate(() => console.log('immediate'));
