setTimeout(async () => {
  if (!window.scheduler) return console.log("unsupported");
  onmessage = () => console.log("message");
  postMessage(0);
  setTimeout(() => console.log("timer"));
  for (const round of [1, 2, 3]) {
    await scheduler.yield();
    console.log("round", round);
  }
}, 100);
