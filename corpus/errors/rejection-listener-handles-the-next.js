process.on('unhandledRejection', (reason, p) => {
  console.log('unhandled', reason);
  b.catch(() => console.log('caught b'));
  p.catch(() => console.log('caught own'));
});
process.on('rejectionHandled', (p) => console.log('handled', p === a));
const a = Promise.reject(1), b = Promise.reject(2);
setImmediate(() => console.log('immediate'));
