const numbers = Array.from({ length: 102 }, (_, index) => index);
console.log(new Set(numbers));
console.log(numbers.map((number) => (number % 9 ? 'a' : '中文')).slice(0, 30));
console.log({ a: { b: { c: { d: 1 }, list: [1], map: new Map([[1, 2]]), empty: {} } } });
