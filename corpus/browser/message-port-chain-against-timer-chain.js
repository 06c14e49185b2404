setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    console.log("port", data);
    if (data < 3) port2.postMessage(data + 1);
  };
  const tick = (count) => {
    console.log("timer", count);
    if (count < 3) setTimeout(tick, 0, count + 1);
  };
  setTimeout(tick, 0, 1);
  port2.postMessage(1);
}, 150);
