function co(start, ...args) {
  return new Promise((resolve, reject) => {
    const steps = start(...args);
    const advance = (method, value) => {
      let next;
      try {
        next = steps[method](value);
      } catch (error) {
        return reject(error);
      }
      if (next.done) return resolve(next.value);
      Promise.resolve(next.value).then((v) => advance('next', v), (e) => advance('throw', e));
    };
    advance('next');
  });
}
function* double(n) {
  return (yield n) * 2;
}
function* main(rounds) {
  let total = 0;
  for (let i = 0; i < rounds; i++) total += (yield* double(i % 10)) + (yield co(double, 1));
  return total;
}
co(main, 80000).then(console.log);
