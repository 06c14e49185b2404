function insert(setUp) {
  const script = document.createElement("script");
  setUp(script);
  document.body.append(script);
}
setTimeout(() => {
  queueMicrotask(() => console.log("microtask before"));
  insert((script) => {
    script.src = "data:text/javascript,console.log('external');queueMicrotask(()=>console.log('external microtask'))";
    script.onload = () => console.log("onload");
  });
  insert((script) => (script.textContent = "console.log('inline');queueMicrotask(()=>console.log('inline microtask'))"));
  document.body.insertAdjacentHTML("beforeend", "<script>console.log('never')</script>");
  console.log("inserted");
}, 100);
