#pragma once

// The predicted log: its orders, the queue of each line, and how the run ends.

#include "source/text.h"

namespace loopcast::messages::answer {

// One job of each queue, and all of them
inline constexpr Phrase kScript{"script", "同步代码"};
inline constexpr Phrase kScripts{"scripts", "脚本"};
inline constexpr Phrase kTick{"nextTick", "nextTick"};
inline constexpr Phrase kTicks{"nextTicks", "nextTick 队列"};
inline constexpr Phrase kMicrotask{"microtask", "微任务"};
inline constexpr Phrase kMicrotasks{"microtasks", "微任务队列"};
inline constexpr Phrase kTimer{"timer", "定时器"};
inline constexpr Phrase kTimers{"timers", "定时器"};
inline constexpr Phrase kPoll{"I/O", "I/O 回调"};
inline constexpr Phrase kPolls{"I/O callbacks", "I/O 回调"};
inline constexpr Phrase kImmediate{"immediate", "immediate"};
inline constexpr Phrase kImmediates{"immediates", "immediate 队列"};
inline constexpr Phrase kClose{"close phase", "close 阶段"};
inline constexpr Phrase kCloses{"close callbacks", "close 回调"};
inline constexpr Phrase kTask{"task", "宏任务"};
inline constexpr Phrase kTasks{"tasks", "宏任务队列"};
inline constexpr Phrase kFrame{"frame", "动画帧"};
inline constexpr Phrase kFrames{"frame callbacks", "动画帧回调"};
inline constexpr Phrase kIdle{"idle time", "空闲回调"};
inline constexpr Phrase kIdles{"idle callbacks", "空闲回调"};
inline constexpr Phrase kExit{"at exit", "退出时"};
inline constexpr Phrase kExits{"exit listeners", "退出监听器"};

// Where a line comes from
inline constexpr Phrase kTimerOrigin{"{0}, {1} ms, set at {2}", "{0}，{1} ms，在 {2} 设置"};
inline constexpr Phrase kQueuedOrigin{"{0}, queued at {1}", "{0}，在 {1} 入队"};
inline constexpr Phrase kApiOrigin{"{0}, {1} at {2}", "{0}，来自 {2} 的 {1}"};
inline constexpr Phrase kReportedByRuntime{"reported by the runtime", "运行时报告"};
inline constexpr Phrase kOnStderr{"{0} (stderr)", "{0}（stderr）"};
inline constexpr Phrase kOutput{"Output: {0}", "输出：{0}"};
inline constexpr Phrase kMoreLines{"{0} more", "另外 {0} 行"};
inline constexpr Phrase kNothingPrinted{"(nothing is printed)", "（没有任何输出）"};

// Orders
inline constexpr Phrase kOneOrder{"{0}: one possible order", "{0}：只有一种输出顺序"};
inline constexpr Phrase kOneUsualOrder{"{0}: one usual order", "{0}：通常只有一种输出顺序"};
inline constexpr Phrase kOrders{"{0}: {1} possible orders", "{0}：有 {1} 种可能的输出顺序"};
inline constexpr Phrase kOneOrderFound{"{0}: one order found; the answer is incomplete",
                                       "{0}：找到一种输出顺序，但结果不完整"};
inline constexpr Phrase kOrdersFound{"{0}: {1} orders found; the answer is incomplete",
                                     "{0}：找到 {1} 种输出顺序，但结果不完整"};
inline constexpr Phrase kOrder{"Order {0}", "顺序 {0}"};
inline constexpr Phrase kLikeliestOrder{"Order {0} (most likely)", "顺序 {0}（最常见）"};
inline constexpr Phrase kRareOrder{"Order {0} (rare)", "顺序 {0}（少见）"};
inline constexpr Phrase kOrderWhen{"{0}, if {1}", "{0}，条件是：{1}"};
inline constexpr Phrase kOtherLinesStay{"The other lines are as in order 1.", "其余各行与顺序 1 相同。"};
inline constexpr Phrase kLinesLeftOut{"Lines {0} to {1} of order 1 are not printed.",
                                      "顺序 1 的第 {0} 到 {1} 行不会输出。"};
inline constexpr Phrase kLineLeftOut{"Line {0} of order 1 is not printed.", "顺序 1 的第 {0} 行不会输出。"};
inline constexpr Phrase kSameLines{"The lines are those of order 1.", "各行与顺序 1 相同。"};
inline constexpr Phrase kOneMoreRare{"One more order needs a loaded machine; --all-orders shows it.",
                                     "另有一种顺序只在机器繁忙时出现，加上 --all-orders 可以查看。"};
inline constexpr Phrase kMoreRare{"{0} more orders need a loaded machine; --all-orders shows them.",
                                  "另有 {0} 种顺序只在机器繁忙时出现，加上 --all-orders 可以查看。"};
inline constexpr Phrase kMoreOrders{"--all-orders shows the {0} orders that are left out here.",
                                    "这里省略了 {0} 种顺序，加上 --all-orders 可以查看。"};

// Endings
inline constexpr Phrase kEndsNormally{"Nothing is left to run.", "没有要执行的任务了，运行结束。"};
inline constexpr Phrase kEndsWithCode{"The process exits with code {0}.", "进程退出，退出码是 {0}。"};
inline constexpr Phrase kEndsUncaught{"An uncaught error ends the run here.", "出现未捕获的错误，运行到此终止。"};
inline constexpr Phrase kEndsUnhandled{"A rejection that nothing handles ends the run here.",
                                       "有 Promise 被拒绝却没有人处理，运行到此终止。"};
inline constexpr Phrase kEndsStarved{"The run is stuck from here on: it never gets back to the event loop.",
                                     "运行从这里开始卡住，再也回不到事件循环。"};
inline constexpr Phrase kEndsNever{"The run never ends; these are its first rounds.",
                                   "运行永远不会结束，以上是最初的几轮。"};
inline constexpr Phrase kEndsAtLimit{"loopcast stops here, at one of its budgets. The real run may print more.",
                                     "loopcast 的预算用完了，分析到此为止；真实运行可能还有输出。"};
inline constexpr Phrase kEndsUnsupported{
    "loopcast stops here, at something that it does not model. The real run may print more.",
    "遇到了 loopcast 尚未建模的功能，分析到此为止；真实运行可能还有输出。"};

}  // namespace loopcast::messages::answer
