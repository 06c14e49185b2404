const { port1, port2 } = new MessageChannel();
port1.onmessage = onmessage = (event) => console.log(event.data);
postMessage("window");
port2.postMessage("port");
setTimeout(() => console.log("timer"));
setTimeout(() => console.log("late"), 80);
