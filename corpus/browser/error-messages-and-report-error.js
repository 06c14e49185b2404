addEventListener("error", (event) => console.log(event.message, event.lineno, event instanceof ErrorEvent));
reportError(new RangeError("reported"));
console.log("after");
setTimeout(() => { throw "text"; });
setTimeout(() => { throw new Error("boom"); });
