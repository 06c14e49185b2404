setTimeout(() => {
  if (!window.requestIdleCallback) return console.log("unsupported");
  requestIdleCallback((deadline) => {
    console.log("idle a", deadline.timeRemaining() <= 50);
    setTimeout(() => console.log("timer from a"));
  });
  requestIdleCallback(() => console.log("idle b"));
  scheduler.postTask(() => console.log("background"), { priority: "background" });
}, 150);
