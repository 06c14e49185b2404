setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = onmessage = (event) => console.log(event.data);
  setTimeout(() => console.log("due at 10"), 10);
  postMessage("window before");
  const end = Date.now() + 50;
  while (Date.now() < end);
  postMessage("window after");
  port2.postMessage("port after");
}, 150);
