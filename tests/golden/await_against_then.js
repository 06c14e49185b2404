// RUN: loopcast FILE
// RUN: loopcast FILE --await safari --plain
// RUN: loopcast explain FILE --runtime node10
// RUN: loopcast why FILE resumed then --runtime node10,node20
// RUN: loopcast compare FILE --runtime node20,node8,node10,node11
async function brew() {
  console.log("enter");
  await Promise.resolve();
  console.log("resumed");
}
setImmediate(() => console.log("immediate"));
brew();
Promise.resolve().then(() => console.log("then"));
console.log("end");

// EXIT: 0
// OUT: node26: one possible order
// OUT:
// OUT:   1  enter      7:3    script
// OUT:   2  end        14:1   script
// OUT:   3  resumed    9:3    microtask, await at 8:3
// OUT:   4  then       13:30  microtask, then at 13:19
// OUT:   5  immediate  11:20  immediate, queued at 11:1
// OUT:
// OUT: On node10 and node11, "then" comes before "resumed": await takes three microtasks for a promise. Run `loopcast compare await_against_then.js`.

// EXIT: 0
// OUT: enter
// OUT: end
// OUT: then
// OUT: resumed
// OUT: immediate

// EXIT: 0
// OUT: node10: one possible order
// OUT: A callback goes by what it will print, as in ("tea"). 3:14 is line 3, column 14.
// OUT:
// OUT: Step 1  The script runs from top to bottom.
// OUT:    11:1  the setImmediate callback ("immediate") joins the queue of immediates
// OUT:          an async function runs at once, up to its first await
// OUT:     7:3  prints "enter"  [stack: script › brew]
// OUT:     8:3  this runtime's older await wraps the promise in one of its own, which takes two hidden microtasks; the first joins the microtask queue
// OUT:     8:3  await pauses brew() until its own promise has the result
// OUT:   13:19  the promise is already fulfilled, so the then callback ("then") joins the microtask queue
// OUT:    14:1  prints "end"
// OUT:          | microtasks: hidden 1/2 at 8:3, "then"
// OUT:          | immediates: "immediate"
// OUT:          | waiting for a promise: "resumed"
// OUT:
// OUT: Step 2  The stack is empty, so the microtasks run, oldest first. The first hidden microtask at 8:3 runs (queued in step 1): the await's own promise calls then on the awaited one.
// OUT:     8:3  that promise has already settled, so the second hidden microtask at 8:3 joins the microtask queue
// OUT:          | microtasks: "then", hidden 2/2 at 8:3
// OUT:          | immediates: "immediate"
// OUT:          | waiting for a promise: "resumed"
// OUT:
// OUT: Step 3  The then callback at 13:19 runs (queued in step 1).
// OUT:   13:30  prints "then"
// OUT:          | microtasks: hidden 2/2 at 8:3
// OUT:          | immediates: "immediate"
// OUT:          | waiting for a promise: "resumed"
// OUT:
// OUT: Step 4  The second hidden microtask at 8:3 runs (queued in step 2): the await's own promise takes over the awaited one's result.
// OUT:     8:3  the promise of the await at 8:3 is fulfilled, so the rest of brew() ("resumed") joins the microtask queue
// OUT:          | microtasks: "resumed"
// OUT:          | immediates: "immediate"
// OUT:
// OUT: Step 5  The rest of brew() after the await at 8:3 runs (queued in step 4).
// OUT:     9:3  prints "resumed"
// OUT:          | immediates: "immediate"
// OUT:
// OUT: Step 6  No microtask is left, so the event loop takes the next immediate (the check phase). The setImmediate callback at 11:1 runs (queued in step 1).
// OUT:   11:20  prints "immediate"
// OUT:
// OUT: Nothing is left to run.
// OUT: Output: "enter", "end", "then", "resumed", "immediate"

// EXIT: 0
// OUT: It is the other way round. On node10, "then" is printed before "resumed".
// OUT:
// OUT:   1. "then" is printed by the then callback at 13:19, and "resumed" by the rest of brew() after the await at 8:3.
// OUT:   2. After the script, it takes one microtask to reach the then callback ("then").
// OUT:   3. It takes 3 to reach the rest of brew() ("resumed"): hidden 1/2 at 8:3 → hidden 2/2 at 8:3 → "resumed".
// OUT:   4. This runtime's older await wraps the promise in one of its own, which takes two hidden microtasks.
// OUT:   5. Each microtask joins the back of the queue, so the chains take turns, and the shorter one ends first.
// OUT:
// OUT: On node20, "resumed" is printed before "then".
// OUT:
// OUT:   1. "resumed" is printed by the rest of brew() after the await at 8:3, and "then" by the then callback at 13:19.
// OUT:   2. The rest of brew() ("resumed") and the then callback ("then") both wait in the microtask queue, which is first in, first out.
// OUT:   3. The rest of brew() ("resumed") was queued first, at 8:3, and the other after it, at 13:19.

// EXIT: 0
// OUT: The 4 runtimes fall into 2 groups.
// OUT:
// OUT:        A            B
// OUT:   1    enter        enter
// OUT:   2    end          end
// OUT:   3    resumed    * then
// OUT:   4    then       * resumed
// OUT:   5    immediate    immediate
// OUT:
// OUT: A  node8 and node20
// OUT: B  On node10 and node11, "then" comes before "resumed": await takes three microtasks for a promise.
// OUT:    quirk await_mode; on node20, await takes one microtask
