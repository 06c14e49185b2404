setTimeout(() => {
  setTimeout(() => console.log("timer before"));
  new Response("made").text().then(console.log);
  Promise.resolve().then(() => console.log("tick 1")).then(() => console.log("tick 2")).then(() => console.log("tick 3"));
  setTimeout(() => console.log("timer after"));
}, 100);
setTimeout(() => {
  new Blob(["blob"]).text().then(console.log);
  queueMicrotask(() => console.log("microtask"));
  setTimeout(() => console.log("timer"));
}, 200);
setTimeout(() => {
  fetch(URL.createObjectURL(new Blob(["x"]))).then((response) => console.log("blob response", response.status));
  setTimeout(() => console.log("last timer"));
}, 300);
