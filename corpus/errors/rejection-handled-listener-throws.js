process.on('uncaughtException', (error) => console.log('uncaught', error.message));
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('rejectionHandled', () => {
  console.log('handled');
  throw new Error('again');
});
const a = Promise.reject(1), b = Promise.reject(2);
setTimeout(() => {
  a.catch(() => console.log('a'));
  b.catch(() => console.log('b'));
  Promise.reject(3);
  setImmediate(() => console.log('immediate'));
}, 20);
