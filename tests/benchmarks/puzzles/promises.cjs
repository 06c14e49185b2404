async function load(name) {
  console.log('load', name);
  await Promise.resolve();
  console.log('loaded', name);
  return name;
}
async function main() {
  console.log('main');
  const first = await load('a');
  console.log('got', first);
  await Promise.all([load('b'), load('c')]);
  console.log('all');
}
setTimeout(() => {
  console.log('timer');
  Promise.resolve().then(() => console.log('after timer'));
}, 0);
new Promise((resolve) => {
  console.log('executor');
  resolve();
})
  .then(() => console.log('then 1'))
  .then(() => console.log('then 2'));
main();
console.log('end');
