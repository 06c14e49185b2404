setTimeout(() => {
  const one = new MessageChannel(), two = new MessageChannel();
  one.port1.onmessage = two.port1.onmessage = onmessage = (event) => console.log(event.data);
  one.port2.postMessage("one a");
  two.port2.postMessage("two a");
  setTimeout(() => console.log("timer 1"));
  one.port2.postMessage("one b");
  postMessage("window");
  setTimeout(() => console.log("timer 2"));
  two.port2.postMessage("two b");
}, 150);
