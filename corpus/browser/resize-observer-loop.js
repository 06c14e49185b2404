const outer = document.body.appendChild(document.createElement("div"));
const inner = outer.appendChild(document.createElement("div"));
outer.style.height = inner.style.height = "5px";
onerror = (message) => console.log(message);
let round = 0;
const observer = new ResizeObserver((entries) => {
  console.log("resize", entries.map((entry) => (entry.target === outer ? "outer " : "inner ") + entry.contentRect.height).join());
  if (++round === 1) inner.style.height = "6px";
  if (round === 2) outer.style.height = "7px";
  if (round === 3) observer.disconnect();
});
observer.observe(outer);
observer.observe(inner);
requestAnimationFrame(() => {
  console.log("frame 1");
  requestAnimationFrame(() => console.log("frame 2"));
});
