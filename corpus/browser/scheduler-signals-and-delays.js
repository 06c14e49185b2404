setTimeout(() => {
  if (!window.scheduler) return console.log("unsupported");
  const post = (name, options) => scheduler.postTask(() => console.log(name), options);
  const raised = new TaskController({ priority: "background" }), aborted = new TaskController();
  raised.signal.onprioritychange = (event) => console.log(event.previousPriority, "to", raised.signal.priority);
  post("delayed", { delay: 40, priority: "user-blocking" });
  post("visible");
  post("raised", { signal: raised.signal });
  post("blocking", { priority: "user-blocking" });
  post("never", { signal: aborted.signal }).catch((error) => console.log(error.name));
  scheduler.postTask(() => { throw "thrown"; }).catch(console.log);
  raised.setPriority("user-blocking");
  aborted.abort();
}, 100);
