const numbers = [1, 2, 3];
const odd = numbers.filter(async (n) => n % 2);
console.log(odd);
const doubled = numbers.map(async (n) => n * 2);
console.log(doubled);
numbers
  .reduce(async (sum, n) => {
    console.log('enter', n);
    const result = (await sum) + n;
    console.log('leave', result);
    return result;
  }, 0)
  .then((sum) => console.log('sum', sum));
