setTimeout(() => console.log('due during the spin'), 10);
setTimeout(() => console.log('due later'), 400);
(async () => {
  const end = Date.now() + 200;
  let rounds = 0;
  while (Date.now() < end) {
    rounds++;
    await 0;
  }
  console.log('spun', rounds > 1);
  setTimeout(() => console.log('set after the spin'), 50);
})();
console.log('sync');
