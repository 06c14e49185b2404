async function brew() {
  console.log("boil");
  await Promise.resolve();
  console.log("pour");
}

brew();
console.log("wait");
new Promise(() => {}).then(() => console.log("sugar"));
setTimeout(() => console.log("timer"), 0);
setImmediate(() => console.log("immediate"));
Promise.resolve().then(() => console.log("milk"));
