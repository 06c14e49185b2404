onunhandledrejection = (event) => console.log("unhandled", event.reason);
onerror = () => console.log("never");
addEventListener("ping", async () => { throw "listener"; });
dispatchEvent(new Event("ping"));
setTimeout(() => {
  requestAnimationFrame(async () => { throw "frame"; });
  requestAnimationFrame(() => console.log("second frame callback"));
}, 80);
