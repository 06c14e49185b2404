Promise.resolve().then(() => console.log("a"));
let task1Rounds = 0;
const task1 = setInterval(() => {
  if (++task1Rounds === 2) clearInterval(task1);
  require("fs").readFile(__filename, () => console.log("b"));
  Promise.resolve()
    .then(() => console.log("c"))
    .then(() => console.log("d"))
    .then(() => console.log("e"));
}, 0);
setImmediate(() => console.log("f"));
process.once("unhandledRejection", () => console.log("g"));
require("fs").promises.readFile(__filename).then(() => Promise.reject(new Error()));
