async function brew() {
  console.log("boil water");
  await steep();
  console.log("pour tea");
}
async function steep() {
  console.log("add leaves");
}

setTimeout(() => console.log("timer"), 20);
setImmediate(() => console.log("immediate"));
brew();
Promise.resolve()
  .then(() => console.log("fetch milk"))
  .then(() => console.log("add milk"));
process.nextTick(() => console.log("tick"));
console.log("script end");
