let count = 0;
const interval = setInterval(() => {
  console.log("interval", ++count);
  setTimeout(() => console.log("timeout", count));
  if (count === 3) clearInterval(interval);
}, 0);
