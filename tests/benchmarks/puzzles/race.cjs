async function save() {
  console.log('save');
  await validate();
  console.log('saved');
}
async function validate() {
  console.log('validate');
}
console.log('start');
setTimeout(() => {
  console.log('timer 1');
  Promise.resolve().then(() => console.log('then in timer'));
  process.nextTick(() => console.log('tick in timer'));
}, 0);
setTimeout(() => console.log('timer 2'), 0);
setImmediate(() => {
  console.log('immediate 1');
  process.nextTick(() => console.log('tick in immediate'));
});
setImmediate(() => console.log('immediate 2'));
save();
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('then'));
setTimeout(() => console.log('timer 3'), 3);
console.log('end');
