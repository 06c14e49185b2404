process.on('exit', (c) => console.log('exit', c));
process.on('beforeExit', () => { console.log('beforeExit'); Promise.reject(new Error('x')); });
