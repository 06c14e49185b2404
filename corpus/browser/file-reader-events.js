const reader = new FileReader();
for (const type of ["loadstart", "progress", "load", "loadend"]) {
  reader.addEventListener(type, () => {
    console.log(type, reader.readyState);
    queueMicrotask(() => console.log("microtask", type));
  });
}
reader.onload = () => console.log(reader.result);
reader.readAsText(new Blob(["a", "b"]));
console.log("sync", reader.readyState, reader.result);
