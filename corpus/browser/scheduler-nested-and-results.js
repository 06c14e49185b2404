(async () => {
  if (!window.scheduler) return console.log("unsupported");
  await new Promise((resolve) => setTimeout(resolve, 100));
  const background = scheduler.postTask(() => "background", { priority: "background" });
  scheduler.postTask(async () => {
    console.log("blocking starts");
    scheduler.postTask(() => console.log("blocking 2"), { priority: "user-blocking" });
    await scheduler.yield();
    console.log("blocking resumes");
  }, { priority: "user-blocking" });
  scheduler.postTask(() => {
    console.log("visible");
    scheduler.postTask(() => console.log("nested blocking"), { priority: "user-blocking" });
  });
  setTimeout(() => console.log("timer"));
  console.log(await background);
  await scheduler.postTask(() => {}, { priority: "nonsense" }).catch((error) => console.log(error.name));
})();
