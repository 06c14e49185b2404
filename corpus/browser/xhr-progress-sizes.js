const x = new XMLHttpRequest();
for (const t of ['loadstart', 'progress', 'load', 'loadend'])
  x.addEventListener(t, (e) => console.log(t, e.loaded, x.readyState));
x.open('GET', 'data:text/plain,hello');
x.send();
setTimeout(() => {
  const y = new XMLHttpRequest();
  for (const t of ['loadstart', 'progress', 'load', 'loadend'])
    y.addEventListener(t, (e) => console.log(t, e.loaded, y.readyState));
  y.open('GET', URL.createObjectURL(new Blob(['hello'])));
  y.send();
}, 200);
