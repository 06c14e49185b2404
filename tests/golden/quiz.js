// RUN: echo 'timer, then' | loopcast quiz -e "$(grep -v '^//' FILE)" --runtime node20
// RUN: loopcast quiz -e "$(grep -v '^//' FILE)" --runtime node20 --answer 'then, timer' --json
// RUN: loopcast quiz --level 2 --seed 7 --answer 'a, b, c' --lang zh
// RUN: loopcast quiz --level 1 --seed 7
// RUN: loopcast quiz --answer a
// RUN: loopcast quiz FILE --level 3
// RUN: loopcast generate --seed 7 --level 4
setTimeout(() => console.log("timer")); // second
Promise.resolve().then(() => console.log("then")); // first

// EXIT: 0
// OUT: What does this print on node20?
// OUT:
// OUT:   1  setTimeout(() => console.log("timer"));
// OUT:   2  Promise.resolve().then(() => console.log("then"));
// OUT:
// OUT: Your answer, with commas between the lines: timer, then
// OUT: Wrong: line 1 of the output is "then", not "timer".
// OUT:   "then" is printed by the then callback at 2:19, and "timer" by the setTimeout callback at 1:1.
// OUT:   The then callback ("then") is in the microtask queue, which node20 empties before the event loop moves on to the setTimeout callback ("timer").
// OUT:   Output: "then", "timer"

// EXIT: 0
// OUT: {"file":"[eval]","line":1,"column":1,"snippet_line":1,"verdict":"right","message":"right","reasons":[],"runtime":"node20"}

// EXIT: 0
// OUT: 这段代码会输出什么？（--level 2 --seed 7）
// OUT:
// OUT:    1  async function task1() {
// OUT:    2    console.log("a");
// OUT:    3    await null;
// OUT:    4    async function task2() {
// OUT:    5      console.log("b");
// OUT:    6      await Promise.resolve();
// OUT:    7      console.log("c");
// OUT:    8    }
// OUT:    9    task2();
// OUT:   10  }
// OUT:   11  task1();
// OUT:   12  setTimeout(() => console.log("d"), 0);
// OUT:   13  async function task3() {
// OUT:   14    console.log("e");
// OUT:   15    await Promise.resolve().then(() => console.log("f"));
// OUT:   16    console.log("g");
// OUT:   17  }
// OUT:   18  task3();
// OUT:
// OUT: 错误：输出的第 2 行是“e”，而不是“b”。
// OUT:   “e”由同步代码输出，“b”由函数 task1 的剩余部分（3:3 的 await 之后）输出。
// OUT:   await 总会暂停所在的函数，所以同步代码只是让函数 task1 的剩余部分（“b”）入队。
// OUT:   队列里的任务不能打断正在执行的代码，所以同步代码会先执行完。
// OUT:   输出：“a”、“e”、“b”、“f”、“c”、“g”、“d”

// EXIT: 2
// OUT: What does this print? (--level 1 --seed 7)
// OUT:
// OUT:   1  console.log("a");
// OUT:   2  console.log("b");
// OUT:   3  Promise.resolve().then(() => console.log("c"));
// OUT:   4  setTimeout(() => console.log("d"), 0);
// OUT:   5  new Promise((resolve) => {
// OUT:   6    console.log("e");
// OUT:   7    resolve();
// OUT:   8  }).then(() => console.log("f"));
// OUT:
// OUT: Your answer, with commas between the lines: 
// OUT: quiz.js: error: no answer was given [usage]

// EXIT: 2
// OUT: loopcast: error: --answer needs a file or --seed, to say which puzzle it answers [usage]
// OUT: help: run `loopcast quiz --help`

// EXIT: 2
// OUT: loopcast: error: --seed and --level are for a generated puzzle, not for a given one [usage]
// OUT: help: run `loopcast quiz --help`

// EXIT: 0
// OUT: new Promise((resolve) => {
// OUT:   console.log("a");
// OUT:   resolve();
// OUT: }).then(() => {
// OUT:   console.log("b");
// OUT:   return null;
// OUT: });
// OUT: const task1 = Promise.resolve().then(() => console.log("c"));
// OUT: task1.then(() => console.log("d"));
// OUT: task1.then(() => console.log("e"));
// OUT: process.nextTick(() => {
// OUT:   console.log("f");
// OUT:   new Promise((resolve) => {
// OUT:     console.log("g");
// OUT:     resolve();
// OUT:   }).then(() => console.log("h"));
// OUT: });
