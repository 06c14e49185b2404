setImmediate(() => {
  console.log('immediate');
  Promise.resolve().then(() => {
    console.log('promise');
    process.nextTick(() => console.log('tick from promise'));
    Promise.resolve().then(() => console.log('promise from promise'));
  });
  process.nextTick(() => {
    console.log('tick');
    Promise.resolve().then(() => console.log('promise from tick'));
    process.nextTick(() => console.log('tick from tick'));
  });
});
setImmediate(() => console.log('second immediate'));
