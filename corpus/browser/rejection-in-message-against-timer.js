onunhandledrejection = () => console.log("unhandled");
onmessage = () => {
  setTimeout(() => console.log("timer"));
  Promise.reject(1);
};
setTimeout(() => postMessage(0), 100);
