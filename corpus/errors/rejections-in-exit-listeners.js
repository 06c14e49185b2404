process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.once('beforeExit', () => { console.log('beforeExit'); Promise.reject(1); });
process.on('exit', () => { console.log('exit'); Promise.reject(2); });
