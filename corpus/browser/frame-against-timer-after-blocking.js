const block = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
const round = (ms) => () => {
  setTimeout(() => console.log("timer", ms));
  requestAnimationFrame(() => console.log("frame", ms));
  block(ms);
};
setTimeout(round(40), 150);
setTimeout(round(150), 400);
