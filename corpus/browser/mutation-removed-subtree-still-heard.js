const root = document.createElement("div");
const child = root.appendChild(document.createElement("p"));
const observer = new MutationObserver((records) => console.log(records.map((record) => record.type).join()));
observer.observe(root, { childList: true, attributes: true, subtree: true });
child.remove();
child.id = "heard";
queueMicrotask(() => {
  child.id = "not heard";
  observer.observe(root, { attributes: true });
  root.append("not heard");
  root.title = "heard";
});
try { observer.observe(root, {}); } catch (error) { console.log(error.name); }
