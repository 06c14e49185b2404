setImmediate(() => {
  Promise.resolve().then(() => {
    process.nextTick(() => console.log('tick'));
    Promise.resolve().then(() => console.log('inner promise'));
  });
  Promise.resolve().then(() => console.log('second promise'));
});
