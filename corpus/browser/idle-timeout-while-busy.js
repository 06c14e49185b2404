const block = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
setTimeout(() => {
  if (!window.requestIdleCallback) return console.log("unsupported");
  requestIdleCallback((deadline) => console.log("patient", deadline.didTimeout));
  requestIdleCallback((deadline) => console.log("hurried", deadline.didTimeout, deadline.timeRemaining()), { timeout: 10 });
  setTimeout(() => console.log("timer"));
  block(50);
}, 150);
