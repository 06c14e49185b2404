function whoCalls() {
  return whoCalls.caller && whoCalls.caller.name;
}
function sloppy() {
  return whoCalls();
}
function strict() {
  "use strict";
  const name = whoCalls();
  return name;
}
console.log(sloppy(), strict(), sloppy.caller);
setTimeout(function () {
  console.log(arguments.callee.caller);
});
