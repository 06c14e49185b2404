function* inner() {
  try {
    return yield 'inner';
  } finally {
    console.log('inner closed');
  }
}
function* outer() {
  const result = yield* inner();
  yield `outer got ${result}`;
  yield* 'ab';
}
const steps = outer();
console.log(steps.next('x').value, steps.next('y').value);
console.log([...steps], steps.next());
const [first] = outer();
console.log(first);
