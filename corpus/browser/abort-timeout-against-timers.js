setTimeout(() => {
  setTimeout(() => console.log("20"), 20);
  const signal = AbortSignal.timeout(50);
  signal.addEventListener("abort", (event) => console.log(signal.reason.name, signal.reason instanceof DOMException, event.isTrusted));
  setTimeout(() => console.log("80", signal.aborted), 80);
  console.log(AbortSignal.abort().reason.code, signal.aborted, signal.reason);
}, 50);
