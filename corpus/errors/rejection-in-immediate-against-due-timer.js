process.on('unhandledRejection', (reason) => { console.log('unhandled', reason); });
setImmediate(() => {
  console.log('i');
  Promise.reject(1);
  setTimeout(() => console.log('timer'), 1);
  const until = Date.now() + 5;
  while (Date.now() < until)
    ;
});
