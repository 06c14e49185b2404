process.stdout.write('a', () => console.log('written'));
process.nextTick(() => process.stdout.write('tick '));
Promise.resolve().then(() => console.log('promise'));
process.stdout.write(Buffer.from('b\nc'));
console.log('d');
setImmediate(() => {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (text) => write('> ' + text);
  console.log('through the patch');
});
