onmessage = (event) => console.log(event.data);
(async () => {
  await new Promise((resolve) => setTimeout(resolve, 100));
  setTimeout(() => console.log("timer"));
  postMessage("message");
})();
