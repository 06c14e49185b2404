setImmediate(() => {
  setImmediate(() => console.log('next turn'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  throw new Error('first');
});
setImmediate(() => console.log('second immediate'));
