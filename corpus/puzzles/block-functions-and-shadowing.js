var value = 'outer';
(function show(depth) {
  show = null;
  console.log(value, typeof show, typeof helper);
  var value = 'inner';
  if (depth === 0) {
    function helper() {
      return arguments.length;
    }
  }
  arguments[0] = 9;
  setTimeout(() => console.log(value, depth, helper(1, 2), arguments.length));
})(0, 'extra');
console.log(value);
