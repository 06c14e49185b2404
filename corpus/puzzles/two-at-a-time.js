const waiting = [];
let active = 0;
async function limit(name, ms) {
  if (active >= 2) await new Promise((go) => waiting.push(go));
  active++;
  console.log('start', name);
  await new Promise((done) => setTimeout(done, ms));
  console.log('end', name);
  active--;
  if (waiting.length) waiting.shift()();
  return name;
}
Promise.all([limit('a', 400), limit('b', 100), limit('c', 100), limit('d', 400)]).then(console.log);
