process.on('exit', (code) => console.log('exit ' + code));
queueMicrotask(() => {
  throw new Error('first');
});
queueMicrotask(() => console.log('second microtask'));
setImmediate(() => console.log('immediate'));
