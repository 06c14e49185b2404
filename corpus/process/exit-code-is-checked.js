process.nextTick(() => {
  console.log('a');
  process.exit();
});
process.on('exit', () => {
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('then'));
  setTimeout(() => console.log('t'));
  console.log('exit');
});
Promise.resolve().then(() => console.log('b'));
try {
  process.exit('abc');
} catch (e) { console.log(e.code); }
