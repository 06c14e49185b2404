const controller = new AbortController();
controller.signal.addEventListener("abort", () => console.log("listener", controller.signal.reason.message));
controller.signal.onabort = () => console.log("handler", controller.signal.aborted);
controller.abort();
console.log("after abort");
const signal = AbortSignal.timeout(30);
signal.onabort = () => console.log(signal.reason.name, signal.reason.message);
AbortSignal.timeout(5000).onabort = () => console.log("never");
setTimeout(() => console.log("timer"), 80);
