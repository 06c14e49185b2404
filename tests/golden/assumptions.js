// RUN: loopcast FILE --runtime node20
// RUN: loopcast --runtime node20 -e 'require("net").createServer().listen(8080).close()'
// RUN: loopcast --runtime node20 -e 'require("child_process").spawn("tool", {stdio: "ignore"})'
// RUN: loopcast --runtime node20 -e 'console.log(Buffer.allocUnsafe(1)[0])'
// RUN: loopcast --runtime node20 -e 'require("fs").writeFileSync("out/a.txt", "a")'
// RUN: loopcast --runtime node20 -e 'const fs = require("fs"); fs.mkdirSync("out", {recursive: true}); fs.writeFileSync("out/a.txt", "a")'
// RUN: loopcast --runtime node20 -e 'const fs = require("fs"); fs.writeFile("a.txt", "new", () => {}); fs.existsSync("a.txt")'
require("some-package");
console.log("loaded");

// EXIT: 3
// OUT: node20: one order found; the answer is incomplete
// OUT:
// OUT:   1  loaded  9:1  script
// OUT: assumptions.js:8:1: note: require('some-package') is not read, so what it exports is unknown; assuming that it prints nothing [unknown-package]
// OUT:   8 | require("some-package");
// OUT:     | ^~~~~~~~~~~~~~~~~~~~~~~

// EXIT: 3
// OUT: node20: one order found; the answer is incomplete
// OUT:
// OUT:   (nothing is printed)
// OUT: [eval]:1:1: note: assuming that no other program listens on port 8080 [assumption]
// OUT:   1 | require("net").createServer().listen(8080).close()
// OUT:     | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

// EXIT: 3
// OUT: node20: one order found; the answer is incomplete
// OUT:
// OUT:   (nothing is printed)
// OUT: [eval]:1:1: note: assuming that the program `tool` exists [assumption]
// OUT:   1 | require("child_process").spawn("tool", {stdio: "ignore"})
// OUT:     | ^

// EXIT: 3
// OUT: node20: one order found; the answer is incomplete
// OUT:
// OUT:   1  0  1:1  script
// OUT: [eval]:1:13: note: `Buffer.allocUnsafe` gives arbitrary bytes; assuming that they are zeros [assumption]
// OUT:   1 | console.log(Buffer.allocUnsafe(1)[0])
// OUT:     |             ^~~~~~~~~~~~~~~~~~~~~

// EXIT: 3
// OUT: node20: one order found; the answer is incomplete
// OUT:
// OUT:   (nothing is printed)
// OUT: [eval]:1:1: note: assuming that the folder out/ exists and can be written to [assumption]
// OUT:   1 | require("fs").writeFileSync("out/a.txt", "a")
// OUT:     | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

// EXIT: 0
// OUT: node20: one possible order
// OUT:
// OUT:   (nothing is printed)

// EXIT: 3
// OUT: node20: one order found; the answer is incomplete
// OUT:
// OUT:   (nothing is printed)
// OUT: [eval]:1:67: note: a.txt is read while it is being changed; the change is taken to happen all at once, when it calls back [assumption]
// OUT:   1 | const fs = require("fs"); fs.writeFile("a.txt", "new", () => {}); fs.existsSync("a.txt")
// OUT:     |                                                                   ^~~~~~~~~~~~~~~~~~~~~~
