const box = document.body.appendChild(document.createElement("div"));
for (const [name, target] of Object.entries({ window, document, html: document.documentElement, body: document.body, box })) {
  for (const capture of [false, true]) target.addEventListener("ping", (event) => console.log(name, capture, event.eventPhase), capture);
}
const event = document.createEvent("Event");
event.initEvent("ping", true, false);
box.dispatchEvent(event);
console.log(event.eventPhase, event.currentTarget, event.target === box, event.timeStamp >= 0);
