Promise.resolve()
  .then(
    () => {
      throw new TypeError('from success');
    },
    () => console.log('sibling')
  )
  .catch((error) => {
    console.log(String(error));
    return new RangeError('returned');
  })
  .then((value) => console.log('value', value.name), () => console.log('rejected'));
