let count = 0;
const interval = setInterval(() => {
  console.log("interval", ++count);
  if (count === 1) setTimeout(() => console.log("nested 50"), 50);
  if (count === 4) clearInterval(interval);
}, 50);
setTimeout(() => console.log("150"), 150);
