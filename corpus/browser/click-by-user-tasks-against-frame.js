// click: button
const button = document.body.appendChild(document.createElement("button"));
button.textContent = "Go";
const { port1, port2 } = new MessageChannel();
port1.onmessage = onmessage = (event) => console.log(event.data);
button.onclick = () => {
  postMessage("window");
  port2.postMessage("port");
  setTimeout(() => console.log("timer"));
  requestAnimationFrame(() => console.log("frame"));
};
