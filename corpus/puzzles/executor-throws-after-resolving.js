const settled = new Promise((resolve) => {
  resolve('value');
  console.log('still running');
  throw new Error('swallowed');
});
const failed = new Promise((resolve) => {
  undefinedHelper();
  resolve('unreached');
});
console.log(settled);
failed.catch((error) => console.log(error.message));
settled.then(console.log);
