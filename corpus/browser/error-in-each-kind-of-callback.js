onerror = (message, file, line, column, error) => {
  console.log("onerror", error);
  return true;
};
addEventListener("error", (event) => console.log("prevented", event.defaultPrevented));
const fail = (where) => () => {
  queueMicrotask(() => console.log("microtask", where));
  throw where;
};
queueMicrotask(fail("microtask"));
const box = document.createElement("div");
new MutationObserver(fail("observer")).observe(box, { attributes: true });
box.id = "a";
box.onclick = fail("scripted click");
box.click();
onmessage = fail("message");
setTimeout(() => postMessage(0), 100);
