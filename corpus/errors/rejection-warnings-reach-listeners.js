process.on('warning', (warning) => console.log(warning.name));
const first = Promise.reject(new Error('first'));
Promise.reject(new Error('second'));
setImmediate(() => {
  console.log('handling');
  first.catch(() => {});
});
