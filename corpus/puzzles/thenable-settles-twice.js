const fickle = {
  get then() {
    console.log('then read');
    return (resolve, reject) => {
      console.log('then called');
      resolve('first');
      reject('second');
      throw new Error('third');
    };
  },
};
Promise.resolve(fickle).then(console.log, console.log);
Promise.resolve().then(() => console.log('tick 1')).then(() => console.log('tick 2'));
console.log('sync');
