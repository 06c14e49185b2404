// A stall can only be too long, so the order in which the timer is due first comes out on any machine.
// RUN: loopcast witness FILE --runtime node20 --order 2 >"${script:=$(mktemp)}"; node "$script"; rm "$script"
// RUN: loopcast witness FILE --runtime node20 --order 2 | grep '^  const.*talls = '
// RUN: loopcast witness FILE --runtime node20 --order 3
// RUN: loopcast witness FILE --runtime node18,node20 >/dev/null
setTimeout(() => console.log("timer"), 4);
setImmediate(() => console.log("check"));

// EXIT: 0
// OUT: timer
// OUT: check

// EXIT: 0
// OUT:   const stalls = {0: 0, 1: 4};
// OUT:   const deferredStalls = {};

// EXIT: 2
// OUT: witness_stalls.js: error: there is no order 3: on node20 they go from 1 to 2 [usage]

// EXIT: 2
// OUT: witness_stalls.js: error: a witness is one script, so it takes one snippet and one runtime [usage]
