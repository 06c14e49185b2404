const box = document.body.appendChild(document.createElement("div"));
new MutationObserver(() => console.log("observer", box.textContent)).observe(box, { childList: true });
requestAnimationFrame((first) => {
  box.textContent = "a";
  requestAnimationFrame((second) => console.log("next", second - first > 1));
  setTimeout(() => (box.textContent = "timer"));
});
requestAnimationFrame(() => console.log("frame b"));
