// RUN: loopcast FILE --runtime node20 --plain --module commonjs
// RUN: loopcast FILE --runtime node20 --plain --module esm
// RUN: loopcast --runtime node20 --plain --assume-defined -e 'console.log("got", mystery)'
// RUN: loopcast --runtime node20 --max-orders 1 -e 'console.log(Math.random() < 0.5 ? "heads" : "tails")'
// RUN: printf '```js\nconsole.log(1)\n```\n\n```js\nconsole.log(2)\n```\n' | loopcast - --runtime node20
// RUN: loopcast runtimes --runtime node10.16.3,node12.13.0 | sed -n 1,7p
Promise.resolve().then(() => console.log("promise"));
process.nextTick(() => console.log("tick"));

// EXIT: 0
// OUT: tick
// OUT: promise

// EXIT: 0
// OUT: promise
// OUT: tick

// EXIT: 0
// OUT: got ⟨mystery⟩
// OUT: [eval]:1:20: note: `mystery` is taken to be defined elsewhere, with an unknown value [assumed-defined]
// OUT:   1 | console.log("got", mystery)
// OUT:     |                    ^~~~~~~

// EXIT: 3
// OUT: node20: one order found; the answer is incomplete
// OUT:
// OUT:   1  heads  1:1  script
// OUT: [eval]: warning: the search stopped at 1 orders; there are more [limit]
// OUT: help: pass a larger `--max-orders`, or 0 for no limit

// EXIT: 0
// OUT: -:2
// OUT: node20: one possible order
// OUT:
// OUT:   1  1  2:1  script
// OUT:
// OUT: -:6
// OUT: node20: one possible order
// OUT:
// OUT:   1  2  6:1  script

// EXIT: 0
// OUT: Runtime  Version  Covers
// OUT: node10   10.16.0  node 9 to 10
// OUT: node12   12.13.0  node 12
// OUT:
// OUT: await_mode
// OUT:   node10: await takes three microtasks for a promise
// OUT:   node12: await takes one microtask
