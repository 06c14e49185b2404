addEventListener("error", (event) => {
  console.log("first", event.error);
  queueMicrotask(() => console.log("microtask from first"));
  throw "again";
});
addEventListener("error", (event) => console.log("second", event.error));
setTimeout(() => { throw "timer"; });
let count = 0;
const id = setInterval(() => {
  if (++count === 2) clearInterval(id);
  throw "interval " + count;
}, 30);
