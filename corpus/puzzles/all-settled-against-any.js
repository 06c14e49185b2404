const inputs = [Promise.reject('no'), 7, Promise.resolve('yes')];
Promise.allSettled(inputs).then((results) => console.log(results));
Promise.any(inputs).then((first) => console.log('any', first));
Promise.any([inputs[0]]).catch((error) => {
  console.log(error.name, error.message, error.errors);
});
Promise.resolve()
  .then(() => console.log(1))
  .then(() => console.log(2))
  .then(() => console.log(3));
