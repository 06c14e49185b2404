onunhandledrejection = () => console.log("unhandled");
setTimeout(() => console.log("timer"));
Promise.reject(1);
