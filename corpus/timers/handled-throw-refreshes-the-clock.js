function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
process.on('uncaughtException', () => {
  console.log('handled');
  spin(30);
});
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('inner timer'), 10);
  throw new Error('thrown');
}, 10);
