setTimeout(() => {
  if (!window.requestIdleCallback) return console.log("unsupported");
  requestIdleCallback((deadline) => {
    console.log("idle", deadline.didTimeout, typeof deadline.timeRemaining());
    Promise.resolve().then(() => console.log("then"));
  }, { timeout: 1000 });
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => setTimeout(() => console.log("timer from port"));
  port2.postMessage(0);
  requestAnimationFrame(() => console.log("frame"));
  setTimeout(() => console.log("late"), 200);
}, 100);
