// RUN: loopcast lower FILE | sed -n '/^function/,/^}/p'
// RUN: loopcast lower --await legacy -e 'const f = async (x) => await x;'
// RUN: loopcast lower --json -e 'async function f(x) { return x.y + await x; }'
// RUN: loopcast lower -e 'async function f() {}; console.log(f);'
// RUN: printf 'class A { a = 1\n  async [0]() {} b = async () => 1 }\n' | loopcast lower -
// RUN: loopcast lower -e 'export const x = await 1;'
// RUN: loopcast lower -e 'async function f( {'
// RUN: loopcast lower FILE --runtime node10,node20
async function chain() {
    console.log("start");
    await null; // one microtask
    console.log(`two
lines`);
}

async function callbacks(wanted) {
    for (let i = 0; i < 2; i++) {
        // A round.
        if (wanted) await chain();
    }
    try {
        return await wanted;
    } catch (problem) {
        console.log(problem);
    }
}

// EXIT: 0
// OUT: function chain() {
// OUT:     console.log("start");
// OUT:     return Promise.resolve(null).then(() => { // one microtask
// OUT:         console.log(`two
// OUT: lines`);
// OUT:     });
// OUT: }
// OUT: function callbacks(wanted) {
// OUT:     return new Promise((resolve, reject) => {
// OUT:         loop(0);
// OUT:         function loop(i) {
// OUT:             if (i < 2) {
// OUT:                 // A round.
// OUT:                 if (wanted) {
// OUT:                     Promise.resolve(chain()).then(() => {
// OUT:                         loop(i + 1);
// OUT:                     }, reject);
// OUT:                 } else {
// OUT:                     loop(i + 1);
// OUT:                 }
// OUT:             } else {
// OUT:                 afterLoop();
// OUT:             }
// OUT:         }
// OUT:         function afterLoop() {
// OUT:             Promise.resolve(wanted).then((value) => {
// OUT:                 resolve(value);
// OUT:             }, onError);
// OUT:             function onError(problem) {
// OUT:                 console.log(problem);
// OUT:                 resolve();
// OUT:             }
// OUT:         }
// OUT:     });
// OUT: }

// EXIT: 0
// OUT: const f = (x) => promiseOf(x).then((value) => value);
// OUT:
// OUT: // Older engines wrap even a promise in a new one, which costs two more microtasks.
// OUT: function promiseOf(value) {
// OUT:   return new Promise((resolve) => resolve(value));
// OUT: }

// EXIT: 0
// OUT: {"file":"[eval]","runtime":"node26","complete":true,"await":"modern","code":"function f(x) {\n  return runSteps(function* () {\n    return x.y + (yield x);\n  });\n}\n\n// Runs a generator, and resumes it when what it yields has settled.\nfunction runSteps(body, self, values = []) {\n  return new Promise((resolve, reject) => {\n    const steps = body.apply(self, values);\n    const resume = (method) => (input) => {\n      let step;\n      try {\n        step = steps[method](input);\n      } catch (error) {\n        return reject(error);\n      }\n      if (step.done) resolve(step.value);\n      else Promise.resolve(step.value).then(resume(\"next\"), resume(\"throw\"));\n    };\n    resume(\"next\")();\n  });\n}\n","functions":[{"line":1,"column":1,"form":"generator","reason":"an await is deep in an expression"}],"diagnostics":[],"snippet_line":1}

// EXIT: 0
// OUT: function f() {
// OUT:   return Promise.resolve();
// OUT: }; console.log(f);
// OUT: [eval]:1:36: warning: this looks at the async function itself, and will find a plain function instead [inexact]
// OUT:   1 | async function f() {}; console.log(f);
// OUT:     |                                    ^

// EXIT: 0
// OUT: class A { a = 1
// OUT:   ;[0]() {
// OUT:     return Promise.resolve();
// OUT:   } b = () => Promise.resolve(1) }

// EXIT: 3
// OUT: [eval]:1:1: error: this cannot be rewritten exactly: only a top-level await makes importers wait for this export [unsupported]
// OUT:   1 | export const x = await 1;
// OUT:     | ^~~~~~

// EXIT: 2
// OUT: [eval]:1:19: error: Unexpected end of input [syntax-error]
// OUT:   1 | async function f( {
// OUT:     |                   ^
// OUT: help: this bracket is never closed

// EXIT: 2
// OUT: loopcast: error: lower writes code for one runtime at a time [usage]
// OUT: help: run `loopcast lower --help`
