addEventListener("unhandledrejection", (event) => {
  console.log("unhandled", event.reason);
  if (event.reason === "a") event.promise.catch(() => console.log("caught in the listener"));
});
addEventListener("rejectionhandled", (event) => console.log("handled", event.reason));
Promise.reject("a");
const promise = Promise.reject("b");
setTimeout(() => {
  setTimeout(() => console.log("timer before"));
  promise.catch(() => console.log("caught"));
  setTimeout(() => console.log("timer after"));
}, 150);
