const countdown = {
  [Symbol.asyncIterator]() {
    let n = 3;
    return {
      next: async () => (console.log('next'), { value: n--, done: n < 0 }),
      return: async () => (console.log('return'), {}),
    };
  },
};
(async () => {
  for await (const n of countdown) {
    console.log(n);
    if (n === 2) break;
  }
  console.log('after loop');
})();
Promise.resolve().then(() => console.log('x')).then(() => console.log('y'));
