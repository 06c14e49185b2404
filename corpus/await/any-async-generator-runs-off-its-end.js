async function* offTheEnd() {}
async function* bare() {
  return;
}
offTheEnd().next().then(() => console.log('off the end'));
bare().next().then(() => console.log('bare return'));
let chain = Promise.resolve();
for (let step = 1; step <= 6; step++) chain = chain.then(() => console.log(step));
