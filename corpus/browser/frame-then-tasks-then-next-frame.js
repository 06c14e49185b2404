setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => console.log("port");
  requestAnimationFrame(() => console.log("next frame"));
  window.requestIdleCallback?.(() => console.log("idle"));
  setTimeout(() => console.log("timer"));
  port2.postMessage(0);
  setTimeout(() => console.log("60 ms"), 60);
  console.log("frame");
})), 150);
