const xhr = new XMLHttpRequest();
for (const type of ["readystatechange", "loadstart", "abort", "error", "load", "loadend"]) {
  xhr.addEventListener(type, () => console.log(type, xhr.readyState));
}
xhr.open("GET", "data:text/plain,hello");
xhr.send();
queueMicrotask(() => console.log("microtask"));
xhr.abort();
console.log("aborted", xhr.readyState, xhr.status);
