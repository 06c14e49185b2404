process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('rejectionHandled', () => console.log('handled'));
let p;
setImmediate(() => { console.log('i 1'); p = Promise.reject(1); });
setImmediate(() => { console.log('i 2'); p.catch(() => console.log('caught')); });
