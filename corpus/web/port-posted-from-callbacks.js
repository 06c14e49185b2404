const { port1, port2 } = new MessageChannel();
port2.once("message", (value) => console.log("message", value));
setImmediate(() => {
  setImmediate(() => console.log("immediate"));
  port1.postMessage("from an immediate");
  Promise.resolve().then(() => console.log("then"));
});
