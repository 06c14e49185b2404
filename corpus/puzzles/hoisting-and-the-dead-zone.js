console.log(typeof early, typeof late, typeof missing);
var early = 1;
function early() {}
var late = function () {};
console.log(typeof early);
function peek() {
  try {
    return secret;
  } catch (error) {
    return error.name;
  }
}
console.log(peek());
Promise.resolve().then(() => console.log(peek()));
const secret = 'ready';
