function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
setImmediate(() => {
  setTimeout(() => console.log('unref timer'), 1).unref();
  spin(5);
  console.log('immediate');
});
