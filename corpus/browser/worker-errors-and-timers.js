const start = (source) => new Worker(URL.createObjectURL(new Blob([source])));
onerror = () => console.log("window onerror");
const worker = start(`
  setTimeout(() => { postMessage("timer"); throw new Error("boom"); });
  setTimeout(() => { postMessage("closing"); close(); postMessage("closed"); }, 50);
  setTimeout(() => postMessage("never"), 100);
  queueMicrotask(() => postMessage("microtask"));
  postMessage([typeof window, typeof document, self === globalThis].join());`);
worker.onmessage = (event) => console.log(event.data);
worker.onerror = (event) => console.log("worker onerror", event.message.includes("boom"), event.error);
setTimeout(() => console.log("page timer"));
