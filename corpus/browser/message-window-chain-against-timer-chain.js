setTimeout(() => {
  onmessage = ({ data }) => {
    console.log("message", data);
    if (data < 3) postMessage(data + 1);
  };
  const tick = (count) => {
    console.log("timer", count);
    if (count < 3) setTimeout(tick, 0, count + 1);
  };
  setTimeout(tick, 0, 1);
  postMessage(1);
}, 150);
