function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
let count = 0;
const interval = setInterval(() => {
  console.log('interval ' + ++count);
  if (count === 2) return clearInterval(interval);
  spin(100);
  setTimeout(() => console.log('timeout'), 150);
}, 200);
