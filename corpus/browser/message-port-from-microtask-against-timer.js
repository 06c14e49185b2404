const { port1, port2 } = new MessageChannel();
port1.onmessage = (event) => console.log(event.data);
Promise.resolve().then(() => port2.postMessage("from then"));
setTimeout(() => {
  console.log("timer 1");
  port2.postMessage("from timer");
  setTimeout(() => console.log("timer 3"), 30);
});
setTimeout(() => console.log("timer 2"));
