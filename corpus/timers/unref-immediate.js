setImmediate(() => console.log('kept by the timer')).unref();
setTimeout(() => {
  console.log('timer');
  setImmediate(() => console.log('after the last timer')).unref();
}, 30);
