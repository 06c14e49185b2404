setTimeout(async () => {
  onmessage = (event) => console.log("message", event.data);
  postMessage("before fetch");
  const pending = fetch('data:application/json,{"a":1}');
  postMessage("after fetch");
  const response = await pending;
  console.log("response", response.ok, response.statusText, response.headers.get("Content-Type"), response.type);
  await new Promise((resolve) => setTimeout(resolve, 50));
  const body = response.json();
  queueMicrotask(() => console.log("microtask"));
  setTimeout(() => console.log("timer"));
  console.log("body", (await body).a, response.bodyUsed);
  await response.text().catch((error) => console.log(error.name));
}, 150);
