// click: button
const button = document.body.appendChild(document.createElement("button"));
button.textContent = "Go";
button.onmouseup = () => {
  console.log("mouseup");
  setTimeout(() => console.log("timer from mouseup"));
  queueMicrotask(() => console.log("microtask"));
};
button.onclick = () => console.log("click");
button.onmousedown = () => console.log("mousedown");
