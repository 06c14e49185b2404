function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
setTimeout(() => {
  Promise.reject(new Error('first'));
  setImmediate(() => console.log('immediate'));
}, 1);
setTimeout(() => console.log('second timer'), 1);
setTimeout(() => console.log('later timer'), 60);
spin(5);
