addEventListener("unhandledrejection", (event) => console.log("unhandled", event.reason));
addEventListener("rejectionhandled", (event) => console.log("handled", event.reason));
const promise = Promise.reject("a");
setTimeout(() => promise.catch(() => console.log("caught")));
setTimeout(() => console.log("late"), 100);
