addEventListener("message", (event) => console.log(event.data));
setTimeout(() => console.log("timer"));
Promise.resolve().then(() => console.log("then"));
postMessage("message", location.origin);
