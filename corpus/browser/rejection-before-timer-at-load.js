onunhandledrejection = () => console.log("unhandled");
Promise.reject(1);
setTimeout(() => console.log("timer"));
