if (typeof EventTarget === "function") {
  process.on("uncaughtException", (error) => console.log("uncaught", error.message));
  const target = new EventTarget();
  target.addEventListener("ping", () => {
    Promise.resolve().then(() => console.log("then"));
    throw new Error("first");
  });
  target.addEventListener("ping", (event) => console.log("capture", event.type, event.eventPhase), { capture: true });
  target.addEventListener("ping", { handleEvent: () => console.log("object") }, { once: true });
  console.log(target.dispatchEvent(new Event("ping")));
  process.nextTick(() => console.log("tick"));
}
console.log("end");
