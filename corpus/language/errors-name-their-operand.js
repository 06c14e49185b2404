const nothing = undefined;
const plain = { inner: {} };
const give = () => 1;
const attempts = [
  () => plain.inner.missing(),
  () => give()(),
  () => new plain.inner(),
  () => Promise.resolve().then(give).missing(),
  () => [...give()],
  () => Math.max(...plain),
  () => Math.max(...nothing),
  () => Math.max(...plain, 1),
  () => { const { a } = nothing; },
  () => { const { a = 1 } = nothing; },
  () => { const { inner: { absent: { a } } } = plain; },
  () => (({ a }) => a)(null),
  () => { const [a] = plain; },
  () => { let a; [a] = plain; },
  () => { for (const [a] of [1]); },
  () => { for (const { a } of [null]); },
  () => { give()++; },
  () => { plain = 1; },
  () => new (class Orphan extends null {})(),
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.message);
  }
}
