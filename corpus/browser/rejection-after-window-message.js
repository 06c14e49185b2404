onunhandledrejection = () => console.log("unhandled");
onmessage = () => console.log("message");
setTimeout(() => {
  postMessage(0);
  Promise.reject(1);
}, 100);
