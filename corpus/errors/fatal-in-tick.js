setImmediate(() => {
  console.log('immediate');
  setImmediate(() => console.log('next turn'));
});
setTimeout(() => console.log('timer'), 30);
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => {
  throw new Error('first');
});
process.nextTick(() => console.log('second tick'));
