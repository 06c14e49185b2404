const endless = { [Symbol.asyncIterator]: () => ({ next: () => ({ done: false }) }) };
async function* outer() {
  try {
    yield* endless;
  } finally {
    console.log('finally');
  }
}
const generator = outer();
generator.next();
generator.return().then(() => console.log('returned'));
let chain = Promise.resolve();
for (let step = 1; step <= 6; step++) chain = chain.then(() => console.log(step));
