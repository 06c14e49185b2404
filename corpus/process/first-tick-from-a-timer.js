setTimeout(() => { process.nextTick(() => console.log('t1')); }, 1);
setTimeout(() => {
  Promise.resolve().then(() => {
    console.log('p1');
    process.nextTick(() => console.log('t2'));
  });
  Promise.resolve().then(() => {
    console.log('p2');
    process.nextTick(() => console.log('t3'));
  });
  Promise.resolve().then(() => console.log('p3'));
}, 40);
