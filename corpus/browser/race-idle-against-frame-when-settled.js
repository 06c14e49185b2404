setTimeout(() => {
  window.requestIdleCallback?.(() => console.log("idle"));
  requestAnimationFrame(() => console.log("frame"));
  setTimeout(() => console.log("10 ms"), 10);
}, 150);
