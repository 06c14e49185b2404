process.on('uncaughtException', (error) => console.log('handler ' + error.message));
setImmediate(() => {
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => {
    throw new Error('first');
  });
  process.nextTick(() => console.log('second tick'));
});
setImmediate(() => console.log('second immediate'));
