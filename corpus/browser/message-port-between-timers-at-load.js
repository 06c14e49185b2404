const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log("port");
setTimeout(() => console.log("timer 1"));
port2.postMessage(0);
setTimeout(() => console.log("timer 2"));
setTimeout(() => console.log("timer 3"));
