// RUN: loopcast FILE --runtime node20
// RUN: loopcast why FILE start timer --runtime node20
// RUN: loopcast --runtime node20 -e 'setInterval(() => console.log("again"), 100)'
// RUN: loopcast --runtime node20 -e 'console.log(1); Promise.reject(new Error("no"))'
// RUN: loopcast --runtime node20 --max-steps 100 -e 'for (let n = 27; n != 1; n = n % 2 ? 3 * n + 1 : n / 2);'
// RUN: loopcast --runtime node20 -e 'console.log(1); require("v8").getHeapStatistics()'
console.log("start");
setTimeout(() => console.log("timer"));
(function spin() {
  Promise.resolve().then(spin);
})();

// EXIT: 0
// OUT: node20: one possible order
// OUT:
// OUT:   1  start  7:1  script
// OUT:
// OUT: The run is stuck from here on: it never gets back to the event loop.
// OUT: endings.js:10:21: warning: this `then` keeps being queued again before its queue is empty, so the event loop never gets another turn [starved]
// OUT:   10 |   Promise.resolve().then(spin);
// OUT:      |                     ^
// OUT: endings.js:8:1: warning: this setTimeout callback never runs: the loop does not get another turn [never-runs]
// OUT:   8 | setTimeout(() => console.log("timer"));
// OUT:     | ^

// EXIT: 0
// OUT: On node20, "timer" is never printed.
// OUT:
// OUT: Output: "start"
// OUT: The run is stuck from here on: it never gets back to the event loop.
// OUT: endings.js:10:21: warning: this `then` keeps being queued again before its queue is empty, so the event loop never gets another turn [starved]
// OUT:   10 |   Promise.resolve().then(spin);
// OUT:      |                     ^
// OUT: endings.js:8:1: warning: this setTimeout callback never runs: the loop does not get another turn [never-runs]
// OUT:   8 | setTimeout(() => console.log("timer"));
// OUT:     | ^

// EXIT: 0
// OUT: node20: one possible order
// OUT:
// OUT:    1  again  1:19  timer, 100 ms, set at 1:1
// OUT:    2  again  1:19  timer, 100 ms, set at 1:1
// OUT:    3  again  1:19  timer, 100 ms, set at 1:1
// OUT:    4  again  1:19  timer, 100 ms, set at 1:1
// OUT:    5  again  1:19  timer, 100 ms, set at 1:1
// OUT:    6  again  1:19  timer, 100 ms, set at 1:1
// OUT:    7  again  1:19  timer, 100 ms, set at 1:1
// OUT:    8  again  1:19  timer, 100 ms, set at 1:1
// OUT:    9  again  1:19  timer, 100 ms, set at 1:1
// OUT:   10  again  1:19  timer, 100 ms, set at 1:1
// OUT:   11  again  1:19  timer, 100 ms, set at 1:1
// OUT:   12  again  1:19  timer, 100 ms, set at 1:1
// OUT:   13  again  1:19  timer, 100 ms, set at 1:1
// OUT:   14  again  1:19  timer, 100 ms, set at 1:1
// OUT:   15  again  1:19  timer, 100 ms, set at 1:1
// OUT:   16  again  1:19  timer, 100 ms, set at 1:1
// OUT:   17  again  1:19  timer, 100 ms, set at 1:1
// OUT:
// OUT: The run never ends; these are its first rounds.
// OUT: [eval]:1:1: warning: this `setInterval` runs again and again, and nothing stops it [endless]
// OUT:   1 | setInterval(() => console.log("again"), 100)
// OUT:     | ^

// EXIT: 0
// OUT: node20: one possible order
// OUT:
// OUT:   1  1                                1:1   script
// OUT:   2  Uncaught (in promise) Error: no  1:17  reported by the runtime
// OUT:
// OUT: A rejection that nothing handles ends the run here.

// EXIT: 3
// OUT: node20: one order found; the answer is incomplete
// OUT:
// OUT:   (nothing is printed)
// OUT:
// OUT: loopcast stops here, at one of its budgets. The real run may print more.
// OUT: [eval]:1:1: warning: stopped at the limit of 100 steps [limit]
// OUT:   1 | for (let n = 27; n != 1; n = n % 2 ? 3 * n + 1 : n / 2);
// OUT:     | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
// OUT: help: pass a larger `--max-steps`, or `--max-steps 0` to lift this limit

// EXIT: 3
// OUT: node20: one order found; the answer is incomplete
// OUT:
// OUT:   1  1  1:1  script
// OUT:
// OUT: loopcast stops here, at something that it does not model. The real run may print more.
// OUT: [eval]:1:17: warning: the module `v8` is not modelled [unsupported]
// OUT:   1 | console.log(1); require("v8").getHeapStatistics()
// OUT:     |                 ^~~~~~~~~~~~~
