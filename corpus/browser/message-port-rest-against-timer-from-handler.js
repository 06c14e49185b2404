setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    console.log("port", data);
    setTimeout(() => console.log("timer", data));
  };
  for (const data of [1, 2, 3]) port2.postMessage(data);
}, 100);
