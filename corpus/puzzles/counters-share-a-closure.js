function makeCounter() {
  let count = 0;
  const message = `count is ${count}`;
  return { next: () => count++, stale: () => message, get fresh() { return count; } };
}
const one = makeCounter();
const two = makeCounter();
const { fresh, next } = one;
setTimeout(() => console.log(one.fresh, two.fresh, fresh, one.stale()));
Promise.resolve(next()).then(next).then(console.log);
console.log(one.next(), two.next());
