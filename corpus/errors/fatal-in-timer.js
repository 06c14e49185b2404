process.on('exit', (code) => {
  console.log('exit ' + code, process.exitCode);
  Promise.resolve().then(() => console.log('promise in exit'));
});
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('later timer'), 30);
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  throw new Error('first');
}, 1);
