setImmediate(() => {
  console.log('i1');
  process.nextTick(() => {
    console.log('t1');
    Promise.resolve().then(() => console.log('p1'));
  });
  Promise.resolve().then(() => {
    console.log('p2');
    process.nextTick(() => console.log('t2'));
  });
});
const i2 = setImmediate(() => console.log('i2'));
setImmediate(() => {
  console.log('i3');
  clearImmediate(i4);
});
const i4 = setImmediate(() => console.log('i4'));
queueMicrotask(() => clearImmediate(i2));
