process.on('uncaughtException', (e) => console.log('uncaught', e.message));
process.on('exit', () => {
  console.log('exit 1');
  Promise.resolve().then(() => console.log('then'));
  throw new Error('x');
});
process.on('exit', () => console.log('exit 2'));
