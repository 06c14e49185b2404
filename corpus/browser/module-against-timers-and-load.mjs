setTimeout(() => console.log("timer"));
addEventListener("load", () => console.log("load"));
queueMicrotask(() => console.log("microtask"));
console.log("module", document.currentScript, typeof import.meta.url);
