process.on('uncaughtException', (error) => console.log('handler ' + error.message));
setImmediate(() => console.log('immediate'));
queueMicrotask(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('first');
});
queueMicrotask(() => console.log('second microtask'));
