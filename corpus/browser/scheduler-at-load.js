if (window.scheduler) {
  setTimeout(() => console.log("timer"));
  scheduler.postTask(() => console.log("background"), { priority: "background" });
  scheduler.postTask(() => console.log("visible"));
  scheduler.postTask(() => console.log("blocking"), { priority: "user-blocking" });
  scheduler.yield().then(() => console.log("resumed 1"));
  scheduler.yield().then(() => console.log("resumed 2"));
}
console.log("sync");
