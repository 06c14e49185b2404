function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
setTimeout(() => console.log('unref timer'), 1).unref();
spin(5);
console.log('script');
