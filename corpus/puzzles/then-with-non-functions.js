Promise.resolve('start')
  .then('ignored')
  .then(console.log('called now'))
  .then(Promise.resolve('also ignored'))
  .then((value) => {
    console.log(value);
  })
  .then((value) => console.log(value));
Promise.reject('reason')
  .then(null, null)
  .catch(String)
  .then((value) => console.log('recovered', value));
