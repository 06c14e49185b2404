const a = document.createElement("i"), b = document.createElement("b");
new MutationObserver(() => console.log("older")).observe(a, { attributes: true });
new MutationObserver(() => {
  console.log("middle");
  Promise.resolve().then(() => console.log("then"));
  a.id = "x";
  b.append("x");
}).observe(b, { attributes: true });
new MutationObserver(() => console.log("newer")).observe(b, { childList: true });
b.id = "x";
