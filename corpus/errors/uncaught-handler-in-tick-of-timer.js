function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
process.on('uncaughtException', (error) => console.log('handler ' + error.message));
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => {
    throw new Error('first');
  });
  process.nextTick(() => console.log('second tick'));
}, 1);
spin(5);
