const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => {
  console.log("message", data);
  port2.close();
};
port1.postMessage(1);
port1.postMessage(2);
setTimeout(() => console.log("timer"), 40);
