#pragma once

// Names for jobs, promises, queues and stack frames.

#include "source/text.h"

namespace loopcast::messages::naming {

// Jobs
inline constexpr Phrase kTheScript{"the script", "同步代码"};
inline constexpr Phrase kCallback{"the {0} callback", "{0} 回调"};
inline constexpr Phrase kRestOf{"the rest of {0}", "{0}的剩余部分"};
inline constexpr Phrase kNamedFunction{"{0}()", "函数 {0}"};
inline constexpr Phrase kAsyncCode{"the async function", "这个 async 函数"};
inline constexpr Phrase kTheModule{"the module", "模块"};
inline constexpr Phrase kFirstHidden{"the first hidden microtask", "第一个隐藏微任务"};
inline constexpr Phrase kSecondHidden{"the second hidden microtask", "第二个隐藏微任务"};
inline constexpr Phrase kThenableCall{"the call of the thenable's then", "对 thenable 的 then 调用"};
inline constexpr Phrase kEmptyHandler{"the skipped {0}", "被跳过的 {0}"};
inline constexpr Phrase kInternalStep{"one of the runtime's own steps", "运行时的一个内部步骤"};
inline constexpr Phrase kHiddenOf{"a hidden microtask of {0}", "{0} 的隐藏微任务"};
inline constexpr Phrase kIterationStep{"a hidden microtask of async iteration", "异步迭代的隐藏微任务"};
inline constexpr Phrase kPlainLabel{"{0}", "{0}"};
inline constexpr Phrase kInternalLabel{"internal", "内部步骤"};
inline constexpr Phrase kHiddenLabel{"hidden", "隐藏微任务"};
inline constexpr Phrase kFirstHiddenLabel{"hidden 1/2", "隐藏微任务 1/2"};
inline constexpr Phrase kSecondHiddenLabel{"hidden 2/2", "隐藏微任务 2/2"};
inline constexpr Phrase kThenableLabel{"thenable", "thenable"};
inline constexpr Phrase kAt{"{0} at {1}", "{0}（{1}）"};
inline constexpr Phrase kAfterAwait{"{0} after the await at {1}", "{0}（{1} 的 await 之后）"};
inline constexpr Phrase kPrinting{"{0} ({1})", "{0}（{1}）"};
inline constexpr Phrase kAndMoreLines{"{0}…", "{0}等"};
inline constexpr Phrase kWithDelay{"{0} ({1} ms)", "{0}（{1} ms）"};

// Why there are hidden microtasks
inline constexpr Phrase kCostOfResolving{
    "returning a promise, or resolving a promise with one, takes two hidden microtasks",
    "返回一个 Promise，或者用它去 resolve 另一个 Promise，要多花两个隐藏微任务"};
inline constexpr Phrase kCostOfLegacyAwait{
    "this runtime's older await wraps the promise in one of its own, which takes two hidden microtasks",
    "旧版 await 会把 Promise 再包一层，要多花两个隐藏微任务"};
inline constexpr Phrase kCostOfFinally{
    "finally passes its result on through a promise, which takes two hidden microtasks",
    "finally 通过一个 Promise 往后传结果，要多花两个隐藏微任务"};

// Promises
inline constexpr Phrase kSomePromise{"its promise", "它的 Promise"};
inline constexpr Phrase kNumbered{"{0} (#{1})", "{0}（第 {1} 个）"};
inline constexpr Phrase kPromiseOfCall{"the promise of {0}()", "函数 {0} 返回的 Promise"};
inline constexpr Phrase kPromiseOfAsync{"the promise of the async function at {0}", "{0} 处 async 函数返回的 Promise"};
inline constexpr Phrase kPromiseOfMethod{"the promise of the {0} at {1}", "{1} 处 {0} 的 Promise"};
inline constexpr Phrase kPromiseMadeAt{"the promise made at {0}", "{0} 处创建的 Promise"};

// Queues
inline constexpr Phrase kTickQueue{"the nextTick queue", "nextTick 队列"};
inline constexpr Phrase kMicrotaskQueue{"the microtask queue", "微任务队列"};
inline constexpr Phrase kImmediateQueue{"the queue of immediates", "immediate 队列"};
inline constexpr Phrase kCloseQueue{"the close phase's queue", "close 阶段的队列"};
inline constexpr Phrase kFrameQueue{"the callbacks for the next frame", "下一帧的回调队列"};
inline constexpr Phrase kIdleQueue{"the callbacks for idle time", "空闲回调队列"};
inline constexpr Phrase kTaskQueue{"the task queue", "宏任务队列"};

// Frames
inline constexpr Phrase kScriptFrame{"script", "脚本"};
inline constexpr Phrase kExecutorFrame{"Promise executor", "Promise 执行器"};
inline constexpr Phrase kAnonymousFrame{"(anonymous)", "（匿名函数）"};

}  // namespace loopcast::messages::naming
