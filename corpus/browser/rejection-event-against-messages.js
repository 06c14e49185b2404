onunhandledrejection = (event) => {
  console.log("unhandled", event.reason, event.cancelable);
  queueMicrotask(() => console.log("microtask", event.reason));
};
setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = onmessage = (event) => console.log(event.data);
  Promise.reject("a");
  postMessage("window");
  port2.postMessage("port");
  Promise.reject("b");
}, 150);
