// Node 12 serves a request again when the generator runs off its end.
async function* catches() {
  try {
    yield 1;
  } catch {}
}
async function* breaks() {
  for (;;) {
    try {
      yield 1;
    } finally {
      break;
    }
  }
}
async function* delegates() {
  try {
    yield* catches();
  } catch {}
}
for (const start of [catches, breaks, delegates]) {
  for (const value of [() => 'value', () => Promise.reject('reason')]) {
    const generator = start();
    generator.next();
    generator.return(value()).then(
      (result) => console.log(start.name, 'gives', result.value),
      (reason) => console.log(start.name, 'rejects with', reason),
    );
  }
}
