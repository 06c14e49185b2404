process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
setTimeout(() => {
  console.log('timer 1');
  Promise.reject(1);
  Promise.resolve().then(() => console.log('then 1'));
}, 5);
setTimeout(() => {
  console.log('timer 2');
  Promise.reject(2);
  setImmediate(() => console.log('immediate'));
}, 5);
const until = Date.now() + 20;
while (Date.now() < until)
  ;
