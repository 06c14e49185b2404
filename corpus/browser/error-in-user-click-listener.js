// click: #go
document.body.innerHTML = '<p><button id="go">Go</button></p>';
onerror = (message, file, line, column, error) => console.log("onerror", error.message);
go.addEventListener("click", () => {
  Promise.resolve().then(() => console.log("then"));
  throw new Error("first");
});
go.addEventListener("click", { handleEvent(event) { console.log("object", this !== go, window.event === event); } });
go.parentNode.onclick = (event) => console.log("parent", event.target.id, event.eventPhase);
