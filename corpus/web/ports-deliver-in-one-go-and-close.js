const { MessageChannel } = require("worker_threads");
const { port1, port2 } = new MessageChannel();
port2.on("message", (value) => {
  console.log("message", value);
  process.nextTick(() => console.log("tick", value));
  if (value === 1) setImmediate(() => console.log("immediate"));
});
port2.on("close", () => console.log("port2 closed"));
port1.postMessage(1);
port1.postMessage(2);
setTimeout(() => port1.close(), 40);
