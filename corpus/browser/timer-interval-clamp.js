let round = 0;
const interval = setInterval(() => {
  if (++round < 13) return;
  clearInterval(interval);
  setTimeout(() => console.log("2 ms"), 2);
  setTimeout(() => console.log("0 ms"));
  onmessage = () => console.log("message");
  postMessage(0);
});
