process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('rejectionHandled', () => console.log('handled'));
let p;
setTimeout(() => { console.log('timer 1'); p = Promise.reject(1); }, 5);
setTimeout(() => { console.log('timer 2'); p.catch(() => console.log('caught')); }, 5);
const until = Date.now() + 20; while (Date.now() < until);
