function operands(x, o) {
  console.log(x + (x = 10), x);
  x += x++ + x;
  console.log(x);
  const first = o;
  o.value = o = { other: true };
  console.log(first.value === o, o.value);
  const list = [0, 0];
  let i = 0;
  list[i] = i = 1;
  console.log(list.join());
  var { a, b } = (a = { a: 1, b: 2 });
  console.log(a, b);
}
operands(1, {});

let kept = 'before';
try {
  kept = ['half', JSON.parse('{')];
} catch (error) {
  console.log(kept);
}
