const block = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
setTimeout(() => {
  let count = 0;
  const interval = setInterval(() => {
    console.log("interval", ++count);
    if (count === 1) block(250);
    if (count === 3) clearInterval(interval);
  }, 100);
  for (const ms of [150, 250, 375, 425, 475, 525]) setTimeout(() => console.log(ms), ms);
}, 100);
