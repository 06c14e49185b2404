function last(x, x) {
  return x;
}
console.log(last(1, 2), last(1));

function mapped(a, a, b) {
  a = 'a';
  arguments[2] = 'b';
  return [arguments[0], arguments[1], b].join();
}
console.log(mapped(1, 2, 3));

function unmapped(a, read = () => a) {
  var a = 'body';
  return [a, read(), arguments[0]].join();
}
console.log(unmapped('parameter'));
