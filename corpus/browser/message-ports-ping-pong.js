const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  console.log("one", data);
  Promise.resolve().then(() => console.log("then", data));
  if (data < 4) port1.postMessage(data + 1);
};
port2.addEventListener("message", ({ data }) => {
  console.log("two", data);
  queueMicrotask(() => console.log("microtask between listeners"));
});
port2.onmessage = ({ data }) => port2.postMessage(data + 1);
port2.postMessage(1);
