// RUN: grep -v "^//" FILE | grep . | loopcast witness - --runtime node20 --order 2
// RUN: grep -v "^//" FILE | grep . | loopcast witness - --runtime node20 --order 2 --json --lang zh
// RUN: loopcast witness -e 'const a = Date.now(); console.log(Date.now() - a > 3)' --runtime node20 --order 2 | node
// RUN: loopcast witness -e 'console.log("alone")'
console.log(process.env.MODE === "fast" ? "fast" : "slow");


// EXIT: 3
// OUT: // Makes node20 print order 2 of 2, on its own timers and queues.
// OUT: // This order cannot be forced: line 1 tests a value that comes from outside the snippet.
// OUT:
// OUT: // The snippet:
// OUT: console.log(process.env.MODE === "fast" ? "fast" : "slow");
// OUT: -: warning: this order cannot be forced: line 1 tests a value that comes from outside the snippet [not-forced]
// OUT: help: the script does what it can, so the order may still show in some runs

// EXIT: 3
// OUT: {"file":"-","runtime":"node20","complete":true,"order":2,"forced":false,"obstacles":["第 1 行判断的值来自代码之外"],"script":"// 让 node20 用它自己的定时器和队列，输出 2 种顺序中的第 2 种。\n// 无法强制得到这种顺序：第 1 行判断的值来自代码之外。\n\n// 原代码：\nconsole.log(process.env.MODE === \"fast\" ? \"fast\" : \"slow\");\n","diagnostics":[],"snippet_line":1}

// EXIT: 0
// OUT: true

// EXIT: 0
// OUT: // Order 1 of 1 on node26: there is nothing to force.
// OUT: console.log("alone")
