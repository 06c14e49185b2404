onunhandledrejection = (event) => console.log("unhandled", event.reason);
setTimeout(() => {
  setTimeout(() => {
    console.log("timer 1");
    Promise.reject("a");
  });
  setTimeout(() => {
    console.log("timer 2");
    setTimeout(() => console.log("timer 3"));
  });
}, 150);
