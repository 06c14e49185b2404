let round = 0;
const interval = setInterval(async () => {
  const mine = ++round;
  console.log('begin', mine);
  await undefined;
  if (mine === 3) {
    clearInterval(interval);
    setImmediate(() => console.log('stopped at', round));
  }
  process.nextTick(() => console.log('tick', mine));
  console.log('end', mine);
}, 20);
