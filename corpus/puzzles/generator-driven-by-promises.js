function run(generator) {
  const steps = generator();
  function advance(method, input) {
    const { value, done } = steps[method](input);
    if (done) return Promise.resolve(value);
    return Promise.resolve(value).then((v) => advance('next', v), (e) => advance('throw', e));
  }
  return advance('next');
}
run(function* () {
  console.log('got', yield 1);
  try {
    yield Promise.reject('boom');
  } catch (reason) {
    console.log('caught', reason);
  }
  return 'end';
}).then(console.log);
let chain = Promise.resolve();
for (const n of [1, 2, 3, 4, 5, 6]) chain = chain.then(() => console.log(n));
