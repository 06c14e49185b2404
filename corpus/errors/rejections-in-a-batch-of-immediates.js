process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
setImmediate(() => {
  console.log('i 1');
  Promise.reject(1);
  process.nextTick(() => console.log('tick'));
});
setImmediate(() => {
  console.log('i 2');
  Promise.reject(2);
  setImmediate(() => console.log('i 3'));
  setTimeout(() => console.log('timer'), 1);
  const until = Date.now() + 5;
  while (Date.now() < until)
    ;
});
