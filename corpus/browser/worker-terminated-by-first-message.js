const worker = new Worker("data:text/javascript,postMessage(1);postMessage(2);setInterval(()=>postMessage(3),10)");
worker.addEventListener("message", ({ data }) => {
  console.log("got", data);
  queueMicrotask(() => console.log("microtask"));
  worker.terminate();
});
worker.onmessage = () => console.log("second listener");
setTimeout(() => console.log("end"), 400);
