const t = setTimeout(() => {
  console.log('fired', t.hasRef && t.hasRef());
  if (!n++) setImmediate(() => t.refresh());
}, 1);
let n = 0;
setTimeout(() => console.log('end'), 60);
