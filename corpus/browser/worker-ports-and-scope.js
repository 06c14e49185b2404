const source = `
  let count = 0;
  addEventListener("message", async ({ data, ports }) => {
    await null;
    ports[0].onmessage = (event) => ports[0].postMessage([self.name, event.data, ++count, typeof importScripts].join());
    setTimeout(() => postMessage("timer " + data), 40);
  });
  onunhandledrejection = (event) => { event.preventDefault(); postMessage("unhandled " + event.reason); };
  setTimeout(() => Promise.reject("late"), 120);`;
const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
const worker = new Worker(url, { name: "helper" }), { port1, port2 } = new MessageChannel();
port1.onmessage = worker.onmessage = (event) => console.log(event.data);
port1.postMessage("early");
worker.postMessage("port", [port2]);
console.log(typeof count);
