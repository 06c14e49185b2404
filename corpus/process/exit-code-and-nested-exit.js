process.on('beforeExit', (code) => {
  console.log('beforeExit', code);
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
process.on('exit', (code) => {
  console.log('exit', code, process.exitCode);
  process.exit(0);
});
process.on('exit', () => console.log('second listener'));
console.log(process.exitCode);
process.exitCode = 3;
