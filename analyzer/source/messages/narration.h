#pragma once

// The run, step by step. These are clauses; explain/wording.h makes sentences of them.

#include "source/text.h"

namespace loopcast::messages::narration {

// Why a step is next
inline constexpr Phrase kStackEmptyMicrotasks{"the stack is empty, so the microtasks run, oldest first",
                                              "调用栈空了，开始按入队顺序执行微任务"};
inline constexpr Phrase kStackEmptyTicks{"the stack is empty, so the nextTick queue runs",
                                         "调用栈空了，开始执行 nextTick 队列"};
inline constexpr Phrase kTicksAreDone{"the nextTick queue is empty, so the microtasks run",
                                      "nextTick 队列空了，开始执行微任务"};
inline constexpr Phrase kMicrotasksAreDone{"no microtask is left, so the nextTick queue runs",
                                           "微任务执行完了，轮到 nextTick 队列"};
inline constexpr Phrase kNoMicrotasks{"no microtask is left, so {0}", "没有微任务了，{0}"};
inline constexpr Phrase kLoopRunsTimer{"the event loop takes the next timer that is due",
                                       "事件循环取出下一个到期的定时器"};
inline constexpr Phrase kLoopPolls{"the event loop collects finished I/O (the poll phase)",
                                   "事件循环在 poll 阶段处理已完成的 I/O"};
inline constexpr Phrase kLoopChecks{"the event loop takes the next immediate (the check phase)",
                                    "事件循环在 check 阶段取出下一个 immediate"};
inline constexpr Phrase kLoopCloses{"the event loop reports what has closed (the close phase)",
                                    "事件循环在 close 阶段处理关闭事件"};
inline constexpr Phrase kLoopDraws{"the browser prepares a frame", "浏览器开始准备绘制一帧"};
inline constexpr Phrase kLoopIdles{"the browser, which has nothing else to do, runs idle callbacks",
                                   "浏览器空闲下来，开始执行空闲回调"};
inline constexpr Phrase kLoopTakesTask{"the event loop takes the next task", "事件循环取出下一个宏任务"};
inline constexpr Phrase kLoopEnds{"the process is about to exit", "进程即将退出"};

// What runs
inline constexpr Phrase kScriptRuns{"the script runs from top to bottom", "从上到下执行同步代码"};
inline constexpr Phrase kRuns{"{0} runs", "执行{0}"};
inline constexpr Phrase kRunsAsQueued{"{0} runs (queued in step {1})", "执行第 {1} 步入队的{0}"};
inline constexpr Phrase kRunsAsSet{"{0} runs (set in step {1})", "执行第 {1} 步设置的{0}"};
inline constexpr Phrase kGoesOn{"{0} goes on", "继续执行{0}"};
inline constexpr Phrase kRuntimeActs{"none of the snippet's code runs in this step", "这一步没有执行你的代码"};
inline constexpr Phrase kWithEffect{"{0}: {1}", "{0}：{1}"};
inline constexpr Phrase kAwaitThrows{"the await throws, since its promise was rejected",
                                     "等待的 Promise 被拒绝了，所以 await 抛出异常"};
inline constexpr Phrase kOuterSubscribes{"the outer promise calls then on the inner one, to learn its result",
                                         "外层 Promise 调用内层 Promise 的 then，等它的结果"};
inline constexpr Phrase kOuterAdopts{"the outer promise takes over the inner one's result",
                                     "外层 Promise 采用内层 Promise 的结果"};
inline constexpr Phrase kWrapperSubscribes{"the await's own promise calls then on the awaited one",
                                           "await 自己的 Promise 调用被等待的 Promise 的 then"};
inline constexpr Phrase kWrapperAdopts{"the await's own promise takes over the awaited one's result",
                                       "await 自己的 Promise 采用被等待的 Promise 的结果"};
inline constexpr Phrase kPassesValue{"it has no function for a value, and spends this microtask passing the value on",
                                     "它没有处理成功结果的函数，这个微任务只是把值往后传"};
inline constexpr Phrase kPassesRejection{
    "it has no function for a rejection, and spends this microtask passing the rejection on",
    "它没有处理拒绝的函数，这个微任务只是把拒绝往后传"};
inline constexpr Phrase kRestoresResult{"it brings back the result from before the finally",
                                        "它恢复 finally 之前的结果"};
inline constexpr Phrase kHearsOfInput{"it notes that one of its promises has settled",
                                      "它记下又有一个 Promise 有了结果"};
inline constexpr Phrase kUnwrapsValue{"it hands over the iterator's result", "它交出迭代器的结果"};

// What a step does
inline constexpr Phrase kPrints{"prints {0}", "输出{0}"};
inline constexpr Phrase kReports{"the runtime reports {0}", "运行时报告{0}"};
inline constexpr Phrase kExecutorRunsAtOnce{"the function given to new Promise runs at once, not later",
                                            "传给 new Promise 的函数会立即执行，不会推迟"};
inline constexpr Phrase kAsyncRunsAtOnce{"an async function runs at once, up to its first await",
                                         "async 函数会立即执行，直到遇到第一个 await"};
inline constexpr Phrase kJoins{"{0} joins {1}", "{0}进入{1}"};
inline constexpr Phrase kHandler{"the {0} callback", "{0} 回调"};
inline constexpr Phrase kWaitsFor{"{0} is not queued yet: it waits for {1}", "{0}暂不入队，先等待{1}"};
inline constexpr Phrase kWatches{"{0} waits for {1}", "{0} 等待{1}"};
inline constexpr Phrase kAwaitPauses{"await pauses {0} until {1} settles", "await 暂停{0}，等待{1}"};
inline constexpr Phrase kAwaitPausesForWrapper{"await pauses {0} until its own promise has the result",
                                               "await 暂停{0}，等它自己的 Promise 得到结果"};
inline constexpr Phrase kAwaitIsReady{"the result is ready, yet await pauses {0}: {1} joins the microtask queue",
                                      "结果已经就绪，但 await 仍会暂停{0}：{1}进入微任务队列"};
inline constexpr Phrase kTheRest{"the rest of it", "剩余部分"};
inline constexpr Phrase kIsFulfilledSo{"{0} is fulfilled, so {1}", "{0}成功了，于是{1}"};
inline constexpr Phrase kIsRejectedSo{"{0} is rejected, so {1}", "{0}被拒绝了，于是{1}"};
inline constexpr Phrase kAlreadyFulfilled{"the promise is already fulfilled, so {0}", "Promise 已经成功，所以{0}"};
inline constexpr Phrase kAlreadyRejected{"the promise is already rejected, so {0}", "Promise 已经被拒绝，所以{0}"};
inline constexpr Phrase kRejectedAlone{"{0} is rejected, and has no handler yet", "{0}被拒绝了，目前还没有处理函数"};
inline constexpr Phrase kFirstOfTwoJoins{"{0}; the first joins the microtask queue", "{0}；第一个进入微任务队列"};
inline constexpr Phrase kInnerHasSettled{"that promise has already settled, so {0}",
                                         "那个 Promise 已经有结果了，所以{0}"};
inline constexpr Phrase kFinallyHasReturned{"the finally callback has returned, and {0}", "finally 回调返回了，{0}"};
inline constexpr Phrase kReturnFulfils{"the callback returns, which fulfils the promise of its {0}, so {1}",
                                       "回调返回，这个 {0} 的 Promise 随之成功，于是{1}"};
inline constexpr Phrase kAsyncReturns{"{0}() returns, which fulfils its promise, so {1}",
                                      "函数 {0} 返回，它的 Promise 随之成功，于是{1}"};
inline constexpr Phrase kAsyncThrows{"{0}() throws, which rejects its promise, so {1}",
                                     "函数 {0} 抛出异常，它的 Promise 随之被拒绝，于是{1}"};
inline constexpr Phrase kThrowRejects{"the callback throws, which rejects the promise of its {0}, so {1}",
                                      "回调抛出异常，这个 {0} 的 Promise 随之被拒绝，于是{1}"};
inline constexpr Phrase kResolvedWithThenable{"the value has a then method, which is called later, not now: {0}",
                                              "这个值带有 then 方法，它不会被立即调用：{0}"};
inline constexpr Phrase kTimerSet{"{0} sets a timer of {1} ms", "{0} 设置了 {1} ms 的定时器"};
inline constexpr Phrase kWaitsForIo{"{0} waits for I/O, which goes on in the background", "{0}等待后台的 I/O 完成"};
inline constexpr Phrase kCancelled{"{0} is taken out of its queue", "{0}被移出队列"};

// Around the steps
inline constexpr Phrase kStep{"Step {0}", "第 {0} 步"};
inline constexpr Phrase kSteps{"Steps {0} to {1}", "第 {0} 至 {1} 步"};
inline constexpr Phrase kLegend{"A callback goes by what it will print, as in (\"tea\"). 3:14 is line 3, column 14.",
                                "回调用它将要输出的内容来称呼，例如（“tea”）；3:14 表示第 3 行第 14 列。"};
inline constexpr Phrase kStack{"stack: {0}", "调用栈：{0}"};
inline constexpr Phrase kQueueHolds{"{0}: {1}", "{0}：{1}"};
inline constexpr Phrase kWaitingJobs{"waiting for a promise", "等待 Promise"};
inline constexpr Phrase kMoreJobs{"{0} more", "另外 {0} 个"};
inline constexpr Phrase kRepeats{"the same happens {0} more times", "同样的过程又重复了 {0} 次"};
inline constexpr Phrase kRepeatsPrinting{"{0}, printing {1} to {2}", "{0}，输出从{1}到{2}"};
inline constexpr Phrase kMoreEvents{"{0} more things happen in this step; --json lists them",
                                    "这一步还发生了 {0} 件事，完整内容见 --json"};
inline constexpr Phrase kMoreSteps{"the rest is left out here; --json lists it", "其余步骤从略，完整内容见 --json"};
inline constexpr Phrase kTraceEnds{"The run goes on, but a trace holds at most {0} steps and {1} events.",
                                   "运行还在继续，但最多只记录 {0} 步、{1} 个事件。"};
inline constexpr Phrase kOtherOrders{"--order N explains another order, from 1 to {0}.",
                                     "用 --order N 可以查看其他顺序（1 到 {0}）。"};
inline constexpr Phrase kCallStack{"call stack", "调用栈"};
inline constexpr Phrase kConsole{"console", "控制台"};

}  // namespace loopcast::messages::narration
