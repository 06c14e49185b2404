// RUN: loopcast explain FILE --runtime node20
// RUN: loopcast why FILE outer :7 --runtime node20
// RUN: loopcast why FILE outer two --runtime node20 --json
// RUN: loopcast why FILE outer :99 --runtime node20
const inner = Promise.resolve();
new Promise((resolve) => resolve(inner)).then(() => console.log("outer"));
inner.catch(() => {}).then(() => console.log("two"));

// EXIT: 0
// OUT: node20: one possible order
// OUT: A callback goes by what it will print, as in ("tea"). 3:14 is line 3, column 14.
// OUT:
// OUT: Step 1  The script runs from top to bottom.
// OUT:   6:26  returning a promise, or resolving a promise with one, takes two hidden microtasks; the first joins the microtask queue
// OUT:   6:42  the then callback ("outer") is not queued yet: it waits for the promise made at 6:1
// OUT:    7:7  the promise is already fulfilled, so the skipped catch at 7:7 joins the microtask queue
// OUT:   7:23  the then callback ("two") is not queued yet: it waits for the promise of the catch at 7:7
// OUT:         | microtasks: hidden 1/2 at 6:26, catch at 7:7
// OUT:         | waiting for a promise: "two", "outer"
// OUT:
// OUT: Step 2  The stack is empty, so the microtasks run, oldest first. The first hidden microtask at 6:26 runs (queued in step 1): the outer promise calls then on the inner one, to learn its result.
// OUT:   6:26  that promise has already settled, so the second hidden microtask at 6:26 joins the microtask queue
// OUT:         | microtasks: catch at 7:7, hidden 2/2 at 6:26
// OUT:         | waiting for a promise: "two", "outer"
// OUT:
// OUT: Step 3  The skipped catch at 7:7 runs (queued in step 1): it has no function for a value, and spends this microtask passing the value on.
// OUT:    7:7  the promise of the catch at 7:7 is fulfilled, so the then callback ("two") joins the microtask queue
// OUT:         | microtasks: hidden 2/2 at 6:26, "two"
// OUT:         | waiting for a promise: "outer"
// OUT:
// OUT: Step 4  The second hidden microtask at 6:26 runs (queued in step 2): the outer promise takes over the inner one's result.
// OUT:   6:26  the promise made at 6:1 is fulfilled, so the then callback ("outer") joins the microtask queue
// OUT:         | microtasks: "two", "outer"
// OUT:
// OUT: Step 5  The then callback at 7:23 runs (queued in step 3).
// OUT:   7:34  prints "two"
// OUT:         | microtasks: "outer"
// OUT:
// OUT: Step 6  The then callback at 6:42 runs (queued in step 4).
// OUT:   6:53  prints "outer"
// OUT:
// OUT: Nothing is left to run.
// OUT: Output: "two", "outer"

// EXIT: 0
// OUT: It is the other way round. On node20, "two" is printed before "outer".
// OUT:
// OUT:   1. "two" is printed by the then callback at 7:23, and "outer" by the then callback at 6:42.
// OUT:   2. After the script, it takes 2 microtasks to reach the then callback ("two"): catch at 7:7 → "two".
// OUT:   3. It takes 3 to reach the then callback ("outer"): hidden 1/2 at 6:26 → hidden 2/2 at 6:26 → "outer".
// OUT:   4. Returning a promise, or resolving a promise with one, takes two hidden microtasks.
// OUT:   5. Each microtask joins the back of the queue, so the chains take turns, and the shorter one ends first.

// EXIT: 0
// OUT: {"file":"hidden_microtasks.js","runtime":"node20","complete":true,"verdict":"after","summary":"It is the other way round. On node20, \"two\" is printed before \"outer\".","cases":[{"order":1,"as_asked":false,"when":"","chain":["\"two\" is printed by the then callback at 7:23, and \"outer\" by the then callback at 6:42.","After the script, it takes 2 microtasks to reach the then callback (\"two\"): catch at 7:7 → \"two\".","It takes 3 to reach the then callback (\"outer\"): hidden 1/2 at 6:26 → hidden 2/2 at 6:26 → \"outer\".","Returning a promise, or resolving a promise with one, takes two hidden microtasks.","Each microtask joins the back of the queue, so the chains take turns, and the shorter one ends first."]}],"notes":[],"diagnostics":[],"snippet_line":1}

// EXIT: 2
// OUT: hidden_microtasks.js: error: the output of line 99 is not among the printed lines [usage]
// OUT: help: Output: "two", "outer"
