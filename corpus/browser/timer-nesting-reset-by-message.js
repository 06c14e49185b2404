const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
(async () => {
  for (let i = 0; i < 15; i++) await sleep(0);
  await new Promise((resolve) => { onmessage = resolve; postMessage(0); });
  setTimeout(() => console.log("3 ms"), 3);
  setTimeout(() => console.log("0 ms"), 0);
})();
