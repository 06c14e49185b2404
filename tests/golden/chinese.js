// RUN: loopcast FILE --runtime node20 --lang zh
// RUN: loopcast explain FILE --runtime node20 --lang zh
// RUN: loopcast why FILE 定时器 微任务 --runtime node20 --lang zh
setTimeout(() => console.log("定时器"), 10);
new Promise((resolve) => {
  console.log("立即执行\nsecond row");
  resolve();
}).then(() => console.error("微任务"));

// EXIT: 0
// OUT: node20：只有一种输出顺序
// OUT:
// OUT:   1  立即执行    6:3   同步代码
// OUT:      second row
// OUT:   2  微任务      8:15  微任务，来自 8:4 的 then（stderr）
// OUT:   3  定时器      4:18  定时器，10 ms，在 4:1 设置

// EXIT: 0
// OUT: node20：只有一种输出顺序
// OUT: 回调用它将要输出的内容来称呼，例如（“tea”）；3:14 表示第 3 行第 14 列。
// OUT:
// OUT: 第 1 步  从上到下执行同步代码。
// OUT:    4:1  setTimeout 设置了 10 ms 的定时器（“定时器”）
// OUT:         传给 new Promise 的函数会立即执行，不会推迟
// OUT:    6:3  输出“立即执行…”  [调用栈：脚本 › Promise 执行器]
// OUT:    8:4  Promise 已经成功，所以 then 回调（“微任务”）进入微任务队列
// OUT:         | 微任务队列：“微任务”
// OUT:         | 定时器：“定时器”（10 ms）
// OUT:
// OUT: 第 2 步  调用栈空了，开始按入队顺序执行微任务。执行第 1 步入队的 then 回调（8:4）。
// OUT:   8:15  输出“微任务”
// OUT:         | 定时器：“定时器”（10 ms）
// OUT:
// OUT: 第 3 步  没有微任务了，事件循环取出下一个到期的定时器。执行第 1 步设置的 setTimeout 回调（4:1）。
// OUT:   4:18  输出“定时器”
// OUT:
// OUT: 没有要执行的任务了，运行结束。
// OUT: 输出：“立即执行…”、“微任务”、“定时器”

// EXIT: 0
// OUT: 恰恰相反。在 node20 上，“微任务”先于“定时器”输出。
// OUT:
// OUT:   1. “微任务”由 then 回调（8:4）输出，“定时器”由 setTimeout 回调（4:1）输出。
// OUT:   2. then 回调（“微任务”）在微任务队列里，node20 会先清空这个队列，再让事件循环去执行 setTimeout 回调（“定时器”）。
