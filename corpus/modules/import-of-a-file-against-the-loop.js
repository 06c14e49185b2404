import('./parts/counter.mjs').then(async (first) => {
  console.log('imported', first.default);
  process.nextTick(() => console.log('tick after import'));
  console.log('the same', first === (await import('./parts/counter.mjs')));
}, (error) => console.log(error.message));
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
