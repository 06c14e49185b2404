setTimeout(() => {
  if (!window.scheduler) return console.log("unsupported");
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = onmessage = (event) => console.log(event.data);
  postMessage("window");
  setTimeout(() => console.log("timer 1"));
  scheduler.postTask(() => console.log("visible"));
  setTimeout(() => console.log("timer 2"));
  port2.postMessage("port");
  scheduler.postTask(() => console.log("background"), { priority: "background" });
  scheduler.postTask(() => console.log("blocking"), { priority: "user-blocking" });
}, 150);
