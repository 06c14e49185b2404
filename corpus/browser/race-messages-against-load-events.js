const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log("port");
onmessage = () => console.log("window");
postMessage(0);
port2.postMessage(0);
document.addEventListener("DOMContentLoaded", () => console.log("DOMContentLoaded"));
onload = () => console.log("load");
