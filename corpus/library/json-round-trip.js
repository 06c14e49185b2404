console.log(JSON.stringify({ a: [undefined, () => 1, NaN], b: undefined, c: new Number(1), d: new Date(0), 2: -0 }));
console.log(JSON.stringify({ a: [1, { b: [] }], c: {} }, null, 2));
console.log(JSON.stringify({ a: 1, b: { a: 2, c: 3 } }, ["b", "a", "b"], "--"));
console.log(JSON.stringify({ a: { toJSON: (key) => key + "!" }, n: 1 }, (key, value) => (value === 1 ? [2] : value)));
console.log(JSON.stringify('"\\\n\u0001😀'), JSON.stringify(undefined), JSON.stringify(new Map([[1, 2]])));
const keys = [];
const revived = JSON.parse('{"a":[1,2,{"b":3}],"__proto__":4,"1":1e2}', (key, value) => {
  keys.push(key);
  return value === 2 ? undefined : value;
});
console.log(keys.join(), JSON.stringify(revived), 1 in revived.a);
