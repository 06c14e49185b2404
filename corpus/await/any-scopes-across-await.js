const report = (label) => [(value) => console.log(label, value), (error) => console.log(label, 'rejects', error.name)];

(async () => {
  console.log(late, typeof hoisted);
  var unset;
  await 0;
  var late = 1;
  function hoisted() { return late; }
  return hoisted() + ' ' + unset;
})().then(...report('hoisting'));

(async () => {
  const read = () => value;
  var unset;
  if (read) { await 0; var value = 'set'; }
  return read() + unset;
})().then(...report('var in a block'));

(async (kept) => {
  var kept;
  await 0;
  return kept;
})('parameter').then(...report('var and parameter'));

const shadowed = 'outer';
(async () => {
  console.log(shadowed);
  await 0;
  const shadowed = 'inner';
})().then(...report('dead zone'));

(async () => {
  const readers = [];
  for (let i = 0; i < 2; i++) { await 0; readers.push(() => i); }
  for (let j = 0; j < 4; j += 2) { await 0; readers.push(() => j); }
  return readers.map((read) => read()).join();
})().then(...report('a binding per round'));

(async () => {
  { const shadowed = await 'block'; console.log(shadowed); }
  const constant = await 1;
  console.log(shadowed);
  constant = 2;
})().then(...report('const'));

let changing = 'before';
(async () => { console.log(changing, await 0, `${changing}
  second line`); })();
changing = 'after';

(async () => {
  let rounds = 0
  for (let i = 0; i < 20000; i++) if (i === 0) await rounds++
  await 0 || rounds++
  return rounds
})().then(...report('rounds that do not wait'));
