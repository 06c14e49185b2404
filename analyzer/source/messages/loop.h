#pragma once

// What hosts say about a run: the rules that decide, and how it ends.

#include "source/text.h"

namespace loopcast::messages::loop {

// Rules. `{0}` is the runtime.
inline constexpr Phrase kWholeListFirst{"{0} runs all due timers of one duration before any tick or microtask",
                                        "{0} 会先执行完同一时长的所有到期定时器，再处理 nextTick 和微任务"};
inline constexpr Phrase kAllImmediatesFirst{"{0} runs all of this turn's immediates before any tick or microtask",
                                            "{0} 会先执行完本轮所有的 setImmediate 回调，再处理 nextTick 和微任务"};
inline constexpr Phrase kTicksFirst{"{0} empties the nextTick queue before it runs microtasks",
                                    "{0} 先清空 nextTick 队列，再执行微任务"};
inline constexpr Phrase kTicksWait{"a tick that a microtask queued waits until no microtask is left",
                                   "微任务里加入的 nextTick 回调，要等微任务队列清空后才执行"};
inline constexpr Phrase kModuleIsMicrotask{"an ES module runs as a microtask, so its promises come before its ticks",
                                           "ES 模块本身在微任务里执行，所以它的 Promise 回调先于 nextTick 回调"};
inline constexpr Phrase kTimerNotDue{"the timer of line {0} is not due yet, so the loop goes on without it",
                                     "第 {0} 行的定时器还没到期，事件循环先往下走"};
inline constexpr Phrase kImmediateWaitsTurn{"an immediate that is set during the check phase waits for the next turn",
                                            "在 check 阶段加入的 setImmediate 回调要等到下一轮"};
inline constexpr Phrase kZeroMeansOne{"{0} raises a delay below 1 ms to 1 ms", "{0} 把不足 1 毫秒的延迟当作 1 毫秒"};
inline constexpr Phrase kDrainLost{"the callback threw, so {0} skips the ticks and microtasks that would follow it",
                                   "回调抛出了异常，{0} 跳过了本该紧随其后的 nextTick 和微任务"};

// Ends
inline constexpr Phrase kNeverRuns{"this {0} callback never runs: the loop does not get another turn",
                                   "这个 {0} 回调永远不会执行：事件循环再也没有机会进入下一轮"};
inline constexpr Phrase kWaitsForEver{"this stays open and nothing else is left to do, so the process never ends",
                                      "它一直没有关闭，又没有别的事可做，所以进程不会结束"};
inline constexpr Phrase kNeverResumes{"this `await` never resumes: nothing is left that could settle its promise",
                                      "这个 `await` 永远不会继续：已经没有代码能让它等待的 Promise 敲定"};

// Names and syntax
inline constexpr Phrase kUndefinedName{"this throws a ReferenceError: nothing defines `{0}` on {1}",
                                       "这里会抛出 ReferenceError：在 {1} 上没有定义 `{0}`"};
inline constexpr Phrase kAssumedDefined{"`{0}` is taken to be defined elsewhere, with an unknown value",
                                        "假定 `{0}` 在别处定义，值未知"};
inline constexpr Phrase kMissingSyntax{"{0} does not have this syntax, so it runs nothing of this file",
                                       "{0} 不支持这种语法，整个文件都不会执行"};

}  // namespace loopcast::messages::loop
