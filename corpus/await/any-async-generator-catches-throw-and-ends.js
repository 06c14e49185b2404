async function* careful() {
  try {
    yield 1;
  } catch (error) {
    console.log('caught', error);
  }
}
const generator = careful();
generator.next();
generator.throw('boom').then((result) => console.log('done', result.done), (error) => console.log('rejected', error));
