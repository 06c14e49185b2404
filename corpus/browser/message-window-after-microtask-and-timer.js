onmessage = (event) => console.log(event.data);
setTimeout(() => {
  Promise.resolve().then(() => console.log("then"));
  setTimeout(() => console.log("timer"));
  postMessage("message", "*");
}, 150);
