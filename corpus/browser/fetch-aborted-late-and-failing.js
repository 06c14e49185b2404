(async () => {
  const controller = new AbortController();
  const response = await fetch("data:text/plain;base64,aGk=", { signal: controller.signal });
  console.log(await response.clone().text(), (await response.blob()).size, response.url);
  await fetch("data:no comma").catch((error) => console.log(error.name));
  await fetch("data:,{").then((each) => each.json()).catch((error) => console.log(error.name));
  const pending = fetch("data:,x", { signal: controller.signal });
  controller.abort(new RangeError("mine"));
  await pending.catch((error) => console.log(error.message));
  try { controller.signal.throwIfAborted(); } catch (error) { console.log(error.name); }
})();
