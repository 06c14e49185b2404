const controller = new AbortController();
const combined = AbortSignal.any([controller.signal, AbortSignal.timeout(500)]);
combined.onabort = () => console.log("combined", combined.reason);
controller.signal.onabort = () => {
  console.log("source", combined.aborted);
  dispatchEvent(new Event("ping"));
};
addEventListener("ping", () => console.log("ping"), { signal: controller.signal });
dispatchEvent(new Event("ping"));
controller.abort("why");
setTimeout(() => {
  AbortSignal.timeout(0).onabort = () => {
    console.log("timeout 0");
    queueMicrotask(() => console.log("microtask"));
  };
  setTimeout(() => console.log("timer"));
}, 100);
