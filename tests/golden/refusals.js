// RUN: loopcast FILE --runtime node20
// RUN: loopcast --runtime deno -e 'process.on("unhandledRejection", () => { throw 1; }); Promise.reject(2)'
// RUN: loopcast --runtime node20 -e 'clearImmediate(setTimeout(() => {}))'
// RUN: loopcast --runtime chrome -e 'document.body.innerHTML = "<form id=f><input required></form>"; f.requestSubmit()'
const original = process.nextTick;
process.nextTick = (...values) => original(...values);
console.log("a write queues a tick");

// EXIT: 3
// OUT: node20: one order found; the answer is incomplete
// OUT:
// OUT:   (nothing is printed)
// OUT:
// OUT: loopcast stops here, at something that it does not model. The real run may print more.
// OUT: refusals.js:7:1: warning: `the library's use of a replaced process.nextTick` is not modelled, so nothing after this is predicted [unsupported]
// OUT:   7 | console.log("a write queues a tick");
// OUT:     | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

// EXIT: 3
// OUT: deno: one order found; the answer is incomplete
// OUT:
// OUT:   (nothing is printed)
// OUT:
// OUT: loopcast stops here, at something that it does not model. The real run may print more.
// OUT: [eval]: warning: `a throw from a listener of 'unhandledRejection' on deno` is not modelled, so nothing after this is predicted [unsupported]

// EXIT: 3
// OUT: node20: one order found; the answer is incomplete
// OUT:
// OUT:   (nothing is printed)
// OUT:
// OUT: loopcast stops here, at something that it does not model. The real run may print more.
// OUT: [eval]:1:1: warning: `clearImmediate of anything but an immediate` is not modelled, so nothing after this is predicted [unsupported]
// OUT:   1 | clearImmediate(setTimeout(() => {}))
// OUT:     | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

// EXIT: 3
// OUT: chrome: one order found; the answer is incomplete
// OUT:
// OUT:   (nothing is printed)
// OUT:
// OUT: loopcast stops here, at something that it does not model. The real run may print more.
// OUT: [eval]:1:65: warning: `validating a form` is not modelled, so nothing after this is predicted [unsupported]
// OUT:   1 | document.body.innerHTML = "<form id=f><input required></form>"; f.requestSubmit()
// OUT:     |                                                                 ^~~~~~~~~~~~~~~~~
