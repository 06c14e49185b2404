const loop = Promise.resolve().then(() => loop);
loop.catch((error) => console.log(error.name, error.message));
const same = Promise.resolve(1);
console.log(Promise.resolve(same) === same);
console.log(new Promise((resolve) => resolve(same)) === same);
console.log((async () => same)() === same);
console.log(same.then() === same);
Promise.reject(same).catch((reason) => {
  console.log(reason === same);
});
