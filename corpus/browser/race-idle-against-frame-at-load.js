window.requestIdleCallback?.(() => console.log("idle"));
requestAnimationFrame(() => console.log("frame"));
setTimeout(() => console.log("timer"));
setTimeout(() => console.log("100 ms"), 100);
