process.nextTick(() => console.log("a"));
async function task1() {
  console.log("b");
  await Promise.all([new Promise((resolve) => resolve(require("fs").promises.readFile(__filename))), null]);
  console.log("c");
  console.log("d");
}
task1();
async function task2() {
  console.log("e");
  await null;
  queueMicrotask(() => console.log("f"));
  await Promise.resolve();
  console.log("g");
}
task2();
process.once("uncaughtException", () => console.log("h"));
setImmediate(() => {
  require("fs").stat(__filename, async () => {
    console.log("i");
  });
  setImmediate(() => {
    console.log("j");
    console.log("k");
  });
  throw new Error();
});
