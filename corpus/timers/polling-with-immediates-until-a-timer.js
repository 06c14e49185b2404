let isDone = false;
let turns = 0;
setTimeout(() => console.log('half way', turns > 0), 150);
setTimeout(() => {
  isDone = true;
  Promise.resolve().then(() => console.log('then'));
}, 300);
(async () => {
  while (!isDone) {
    await new Promise((resolve) => setImmediate(resolve));
    turns++;
  }
  console.log('done');
})();
