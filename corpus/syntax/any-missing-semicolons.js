function early() {
  return
  (console.log("never"))
}
console.log(early())

var unset
(function () { console.log("own statement") })()

const noop = () => {}
[1, 2].forEach(n => console.log(n))

let
count = 0
count++
(console.log)(count) /*
*/ console.log("after a comment")
