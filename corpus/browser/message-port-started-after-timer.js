const { port1, port2 } = new MessageChannel();
port2.postMessage(1);
setTimeout(() => console.log("timer 1"));
port1.onmessage = (event) => console.log("port", event.data);
setTimeout(() => console.log("timer 2"));
