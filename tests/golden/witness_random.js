// RUN: for order in 1 2 3 4; do loopcast witness FILE --runtime node20 --order $order | node | xargs; done
// RUN: grep -v "^//" FILE | grep . | loopcast witness - --runtime node20 --order 2
"use strict";
const roll = Math.floor(Math.random() * 6);
console.log(roll === 5 ? "six" : "less");
console.log(Math.random() < 0.001 ? "unlikely" : "likely");
console.log((function () { return this; })() === undefined ? "strict" : "sloppy");


// EXIT: 0
// OUT: less likely strict
// OUT: six likely strict
// OUT: less unlikely strict
// OUT: six unlikely strict

// EXIT: 0
// OUT: "use strict";
// OUT: // Makes node20 print order 2 of 4, on its own timers and queues.
// OUT: Math.random = ((values, next) => () => values[next++ % values.length])([0.999999], 0);
// OUT:
// OUT: // The snippet:
// OUT: "use strict";
// OUT: const roll = Math.floor(Math.random() * 6);
// OUT: console.log(roll === 5 ? "six" : "less");
// OUT: console.log(Math.random() < 0.001 ? "unlikely" : "likely");
// OUT: console.log((function () { return this; })() === undefined ? "strict" : "sloppy");
