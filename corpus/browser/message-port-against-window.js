setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = onmessage = (event) => console.log(event.data);
  port2.postMessage("port 1");
  postMessage("window 1");
  port2.postMessage("port 2");
  postMessage("window 2");
}, 150);
