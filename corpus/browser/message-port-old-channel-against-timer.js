const { port1, port2 } = new MessageChannel();
port1.onmessage = (event) => console.log("port", event.data);
setTimeout(() => {
  port2.postMessage(1);
  setTimeout(() => console.log("timer 1"));
  port2.postMessage(2);
  setTimeout(() => console.log("timer 2"));
}, 150);
