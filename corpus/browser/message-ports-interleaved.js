setTimeout(() => {
  const one = new MessageChannel(), two = new MessageChannel();
  one.port1.onmessage = two.port1.onmessage = (event) => console.log(event.data);
  two.port2.postMessage("two a");
  one.port2.postMessage("one a");
  two.port2.postMessage("two b");
  one.port2.postMessage("one b");
}, 150);
