setTimeout(() => {
  if (!window.scheduler) return console.log("unsupported");
  scheduler.postTask(async () => {
    scheduler.postTask(() => console.log("background"), { priority: "background" });
    scheduler.postTask(() => console.log("visible"));
    setTimeout(() => console.log("timer"));
    await scheduler.yield();
    console.log("resumed 1");
    scheduler.postTask(() => console.log("visible 2"));
    await scheduler.yield();
    console.log("resumed 2");
  }, { priority: "background" });
}, 100);
