const first = new MessageChannel(), second = new MessageChannel();
first.port1.onmessage = (event) => {
  console.log("first", event.data);
  first.port1.close();
};
first.port2.postMessage(1);
first.port2.postMessage(2);
setTimeout(() => {
  second.port1.onmessage = (event) => console.log("second", event.data);
  second.port2.postMessage(1);
  second.port2.close();
  second.port2.postMessage(2);
}, 100);
