onmessage = ({ data }) => {
  console.log("message", data);
  if (data !== "a") return;
  setTimeout(() => console.log("timer"));
  postMessage("c");
  queueMicrotask(() => postMessage("d"));
};
setTimeout(() => {
  postMessage("a");
  postMessage("b");
}, 150);
