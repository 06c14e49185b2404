Promise.resolve()
  .then(() => {
    console.log('outer 1');
    Promise.resolve()
      .then(() => console.log('loose 1'))
      .then(() => console.log('loose 2'))
      .then(() => console.log('loose 3'));
    return new Promise((resolve) => {
      console.log('executor');
      resolve();
    }).then(() => console.log('returned 1'));
  })
  .then(() => console.log('outer 2'))
  .finally(() => console.log('outer 3'));
