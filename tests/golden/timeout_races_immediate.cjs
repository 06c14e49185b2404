// RUN: loopcast FILE --runtime node20
// RUN: loopcast FILE --runtime node20 --json
// RUN: loopcast why FILE timer check --runtime node20
// RUN: loopcast explain FILE --runtime node20 --order 2 --format mermaid
// RUN: loopcast explain FILE --runtime node20 --order 3
// The timer may or may not be due when the loop starts.
setTimeout(() => console.log("timer"), 0);
setImmediate(() => console.log("check"));
process.nextTick(() => {});
setTimeout(() => console.log("last"), 100);

// EXIT: 0
// OUT: node20: 2 possible orders
// OUT:
// OUT: Order 1 (most likely), if the loop starts before the timer of line 7 is due
// OUT:   1  *  check  8:20   immediate, queued at 8:1
// OUT:   2     timer  7:18   timer, 0 ms, set at 7:1
// OUT:   3     last   10:18  timer, 100 ms, set at 10:1
// OUT:
// OUT: Order 2, if the timer of line 7 is already due when the loop starts
// OUT:   1     timer  7:18  timer, 0 ms, set at 7:1
// OUT:   2  *  check  8:20  immediate, queued at 8:1
// OUT:   The other lines are as in order 1.

// EXIT: 0
// OUT: {"file":"timeout_races_immediate.cjs","runtime":"node20","complete":true,"orders":[{"lines":[{"text":"check","stream":"stdout","line":8,"column":20,"queue":"immediate"},{"text":"timer","stream":"stdout","line":7,"column":18,"queue":"timer"},{"text":"last","stream":"stdout","line":10,"column":18,"queue":"timer"}],"end":"exit","exit_code":0,"rare":false,"when":"the loop starts before the timer of line 7 is due"},{"lines":[{"text":"timer","stream":"stdout","line":7,"column":18,"queue":"timer"},{"text":"check","stream":"stdout","line":8,"column":20,"queue":"immediate"},{"text":"last","stream":"stdout","line":10,"column":18,"queue":"timer"}],"end":"exit","exit_code":0,"rare":false,"when":"the timer of line 7 is already due when the loop starts"}],"diagnostics":[],"snippet_line":1}

// EXIT: 0
// OUT: On node20, either of "check" and "timer" can come first.
// OUT:
// OUT: Order 1 (most likely), if the loop starts before the timer of line 7 is due: "check" comes first
// OUT:   1. "check" is printed by the setImmediate callback at 8:1, and "timer" by the setTimeout callback at 7:1.
// OUT:   2. Each turn of node20's event loop runs due timers, finished I/O, immediates and close callbacks.
// OUT:   3. The loop has not yet found the setTimeout callback ("timer") due when it gets to the setImmediate callback ("check").
// OUT:
// OUT: Order 2, if the timer of line 7 is already due when the loop starts: "timer" comes first
// OUT:   1. "timer" is printed by the setTimeout callback at 7:1, and "check" by the setImmediate callback at 8:1.
// OUT:   2. Each turn of node20's event loop runs due timers, finished I/O, immediates and close callbacks.
// OUT:   3. The setTimeout callback ("timer") is already due when the loop looks at its timers, so it runs before the setImmediate callback ("check").

// EXIT: 0
// OUT: ```mermaid
// OUT: sequenceDiagram
// OUT:   participant stack as call stack
// OUT:   participant nextTick_queue as nextTicks
// OUT:   participant timer_queue as timers
// OUT:   participant immediate_queue as immediates
// OUT:   participant console as console
// OUT:   Note over stack,console: Step 1: the script
// OUT:   stack--)timer_queue: "timer" (0 ms)
// OUT:   stack--)immediate_queue: "check"
// OUT:   stack--)nextTick_queue: process.nextTick at 9:9
// OUT:   stack--)timer_queue: "last" (100 ms)
// OUT:   nextTick_queue->>stack: Step 2: process.nextTick at 9:9
// OUT:   timer_queue->>stack: Step 3: "timer" (0 ms)
// OUT:   stack->>console: "timer"
// OUT:   immediate_queue->>stack: Step 4: "check"
// OUT:   stack->>console: "check"
// OUT:   timer_queue->>stack: Step 5: "last" (100 ms)
// OUT:   stack->>console: "last"
// OUT: ```

// EXIT: 2
// OUT: timeout_races_immediate.cjs: error: there is no order 3: on node20 they go from 1 to 2 [usage]
