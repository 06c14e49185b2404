process.on('uncaughtException', () => console.log('handler'));
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => {
    throw new Error('first');
  });
  process.nextTick(() => console.log('second tick'));
}, 100);
