process.on('uncaughtException', (e) => console.log('uncaught', e.message));
let n = 0;
process.on('beforeExit', () => {
  console.log('beforeExit', n);
  if (n++ < 2) {
    process.nextTick(() => console.log('tick'));
    throw new Error('x');
  }
});
process.on('exit', (c) => console.log('exit', c));
