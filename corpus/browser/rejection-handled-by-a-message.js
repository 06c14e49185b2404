onunhandledrejection = (event) => console.log("unhandled", event.reason);
onrejectionhandled = (event) => console.log("handled", event.reason);
setTimeout(() => {
  const promise = Promise.reject("a");
  onmessage = () => promise.catch(() => console.log("caught"));
  postMessage(0);
}, 120);
