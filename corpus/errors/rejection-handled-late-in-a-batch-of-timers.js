process.on('unhandledRejection', (reason) => { console.log('unhandled', reason); });
process.on('rejectionHandled', () => console.log('handled'));
const a = Promise.reject(1);
setTimeout(() => { Promise.reject(3); a.catch(() => console.log('a')); console.log('after catch'); }, 20);
setTimeout(() => console.log('timer 2'), 20);
setImmediate(() => { const until = Date.now() + 30; while (Date.now() < until); });
