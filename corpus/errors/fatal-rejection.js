process.on('exit', (code) => console.log('exit ' + code));
process.on('beforeExit', () => console.log('beforeExit'));
Promise.reject(new Error('first'));
setImmediate(() => {
  console.log('immediate');
  setImmediate(() => console.log('next turn'));
});
setTimeout(() => console.log('timer'), 30);
