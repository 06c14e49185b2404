async function* letters() {
  console.log('started');
  const reply = yield 'a';
  console.log('reply', reply);
  try {
    yield 'b';
  } finally {
    console.log('cleanup');
  }
}
const stream = letters();
console.log('created');
stream.next('lost').then(console.log);
stream.next('hello').then(console.log);
stream.return('stop').then(console.log);
stream.next().then(console.log);
console.log('asked');
