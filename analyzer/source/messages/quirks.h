#pragma once

// What each value of a quirk means, as a clause. A list is in the order of the values, false before true.

#include "source/text.h"

namespace loopcast::messages::quirks {

inline constexpr Phrase kAwaitMode[] = {
    {"await takes one microtask", "await 只需一个微任务"},
    {"await takes three microtasks for a promise", "await 一个 Promise 需要三个微任务"},
    {"await takes one microtask for a settled promise, and two after a pending one settles",
     "await 已敲定的 Promise 需要一个微任务，未敲定的在敲定后需要两个"}};
inline constexpr Phrase kResolveCopiesSettledPromise[] = {
    {"resolving with a promise takes two extra microtasks", "用 Promise 去 resolve 要多花两个微任务"},
    {"resolving with a settled promise copies its state at once", "用已敲定的 Promise 去 resolve 会立即沿用它的状态"}};
inline constexpr Phrase kYieldStarAwaitsValues[] = {
    {"`yield*` passes values on without awaiting them", "`yield*` 直接转交值，不再 await"},
    {"`yield*` awaits each value once more", "`yield*` 会对每个值多 await 一次"}};
inline constexpr Phrase kYieldStarAwaitsReturn[] = {
    {"`yield*` returns at once if the inner iterator has no `return`", "内层迭代器没有 `return` 时，`yield*` 立即返回"},
    {"`yield*` awaits once more if the inner iterator has no `return`",
     "内层迭代器没有 `return` 时，`yield*` 会多 await 一次"}};
inline constexpr Phrase kAsyncGeneratorEnd[] = {
    {"an async generator is done as soon as it reaches its end", "异步生成器执行到末尾就立即结束"},
    {"an async generator takes one more microtask at its end", "异步生成器执行到末尾后还要多花一个微任务"},
    {"`throw()` rejects even if the async generator catches the error and then ends",
     "即使异步生成器捕获了错误并随后结束，`throw()` 仍会被拒绝"}};
inline constexpr Phrase kForAwaitClosesSyncIterator[] = {
    {"`for await` leaves a synchronous iterator open after a rejection", "遇到拒绝时，`for await` 不关闭同步迭代器"},
    {"`for await` closes a synchronous iterator after a rejection", "遇到拒绝时，`for await` 会关闭同步迭代器"}};
inline constexpr Phrase kFinallySkipsWrapping[] = {
    {"`finally` passes a result on after three microtasks", "`finally` 三个微任务后才传递结果"},
    {"`finally` passes a result on after one microtask", "`finally` 一个微任务后就传递结果"}};
inline constexpr Phrase kClosesAfterContinue[] = {
    {"a loop that runs to its end does not close its iterator", "正常走完的循环不会关闭迭代器"},
    {"a loop whose last round ends with `continue` closes its iterator",
     "最后一轮以 `continue` 结束的循环会关闭迭代器"}};
inline constexpr Phrase kErrorWording[] = {{"errors are worded as in Node 8", "错误信息的措辞与 Node 8 相同"},
                                           {"errors are worded as in Node 12", "错误信息的措辞与 Node 12 相同"},
                                           {"errors are worded as in Node 14", "错误信息的措辞与 Node 14 相同"},
                                           {"errors are worded as in Node 16", "错误信息的措辞与 Node 16 相同"},
                                           {"errors are worded as in Node 18", "错误信息的措辞与 Node 18 相同"},
                                           {"errors are worded as in Node 22", "错误信息的措辞与 Node 22 相同"}};
inline constexpr Phrase kHasV8Messages[] = {
    {"the engine words its errors in its own way", "引擎的错误信息有自己的措辞"},
    {"errors are worded as in V8", "错误信息的措辞与 V8 相同"}};
inline constexpr Phrase kJsonErrors[] = {{"JSON errors name the unexpected token", "JSON 错误指出意外的字符"},
                                         {"JSON errors say what was expected", "JSON 错误说明期望的内容"},
                                         {"JSON errors give a line and a column", "JSON 错误给出行号和列号"}};
inline constexpr Phrase kSortMethod[] = {
    {"arrays are sorted by Timsort", "数组用 Timsort 排序"},
    {"arrays are sorted by quicksort, which is not stable", "数组用快速排序，不稳定"},
    {"arrays are sorted by merge sort", "数组用归并排序"},
    {"the steps of sorting are not modelled", "未模拟排序的具体步骤"}};
inline constexpr Phrase kScriptStartsAtCheck[] = {
    {"after a script, overdue timers run before immediates", "脚本结束后，已到期的定时器先于 setImmediate 回调"},
    {"after a script, immediates run before any timer", "脚本结束后，setImmediate 回调先于所有定时器"}};
inline constexpr Phrase kModuleStartsAtCheck[] = {
    {"after an ES module, overdue timers run before immediates", "ES 模块结束后，已到期的定时器先于 setImmediate 回调"},
    {"after an ES module, immediates run before any timer", "ES 模块结束后，setImmediate 回调先于所有定时器"}};
inline constexpr Phrase kTimersEndTheTurn[] = {{"timers begin each turn of the loop", "定时器阶段在每一轮的开头"},
                                               {"timers end each turn of the loop", "定时器阶段在每一轮的末尾"}};
inline constexpr Phrase kSleepsFromOldReading[] = {
    {"a slow callback does not lengthen the wait for the next timer", "耗时的回调不会延长等待下一个定时器的时间"},
    {"a slow callback lengthens the wait for the next timer", "耗时的回调会延长等待下一个定时器的时间"}};
inline constexpr Phrase kDrainsBetweenTimers[] = {
    {"ticks and microtasks wait for all due timers of one duration",
     "同一时长的到期定时器全部执行完，才处理 nextTick 和微任务"},
    {"ticks and microtasks run after each timer", "每个定时器之后都处理 nextTick 和微任务"}};
inline constexpr Phrase kDrainsBetweenImmediates[] = {
    {"ticks and microtasks wait for all immediates of a turn",
     "一轮的 setImmediate 回调全部执行完，才处理 nextTick 和微任务"},
    {"ticks and microtasks run after each immediate", "每个 setImmediate 回调之后都处理 nextTick 和微任务"}};
inline constexpr Phrase kDrainsBeforeImmediates[] = {
    {"ticks that a throw has left behind wait for the next callback",
     "因异常而遗留的 nextTick 回调要等到下一个回调之后"},
    {"ticks that a throw has left behind run before immediates only in the first turn",
     "因异常而遗留的 nextTick 回调只在第一轮先于 setImmediate 回调"},
    {"ticks that a throw has left behind run before immediates", "因异常而遗留的 nextTick 回调先于 setImmediate 回调"}};
inline constexpr Phrase kFirstTickInterruptsMicrotasks[] = {
    {"a tick waits until no microtask is left", "nextTick 回调要等微任务全部执行完"},
    {"a program's first tick overtakes waiting microtasks", "程序的第一个 nextTick 回调会插到排队的微任务前面"}};
inline constexpr Phrase kDrainsAfterBeforeExit[] = {
    {"promises alone do not run after 'beforeExit'", "'beforeExit' 之后，单独的 Promise 回调不会执行"},
    {"microtasks run after 'beforeExit'", "'beforeExit' 之后会执行微任务"}};
inline constexpr Phrase kRunsMicrotasksAfterExit[] = {
    {"nothing runs after the 'exit' listeners", "'exit' 监听器之后不再执行任何代码"},
    {"microtasks run after the 'exit' listeners", "'exit' 监听器之后还会执行微任务"}};
inline constexpr Phrase kTimerDesign[] = {
    {"each duration's timers have a libuv timer of their own", "每种时长的定时器各用一个 libuv 定时器"},
    {"timers run in lists per duration, on one reading of the clock", "定时器按时长分组执行，共用一次时钟读数"},
    {"timers run by deadline, without lists", "定时器按到期时间执行，不分组"}};
inline constexpr Phrase kRerunsTimersInPhase[] = {
    {"a timer set in the timers phase waits for the next turn", "定时器阶段里新设的定时器要等到下一轮"},
    {"a timer set in the timers phase can run in the same phase", "定时器阶段里新设的定时器可能在同一阶段执行"}};
inline constexpr Phrase kRerunsListDueJustNow[] = {
    {"a list of timers that has just run waits at least 1 ms", "刚执行过的一组定时器至少再等 1 毫秒"},
    {"a list of timers runs again at once if its next timer has just become due",
     "如果下一个定时器刚好到期，这一组会立即再执行"}};
inline constexpr Phrase kIntervalStartsAfterCallback[] = {
    {"an interval counts from the start of its callback", "setInterval 从回调开始时计时"},
    {"an interval counts from the end of its callback", "setInterval 从回调结束时计时"}};
inline constexpr Phrase kRefreshInCallbackHoldsLoop[] = {
    {"a timer refreshed in its own callback does not keep the process alive",
     "在自己的回调里 refresh 的定时器不能阻止进程退出"},
    {"a timer refreshed in its own callback keeps the process alive", "在自己的回调里 refresh 的定时器会阻止进程退出"}};
inline constexpr Phrase kRefreshAfterFiringHoldsLoop[] = {
    {"a timer refreshed after it has fired does not keep the process alive",
     "触发过后再 refresh 的定时器不能阻止进程退出"},
    {"a timer refreshed after it has fired keeps the process alive", "触发过后再 refresh 的定时器会阻止进程退出"}};
inline constexpr Phrase kClearIntervalClearsTimeouts[] = {
    {"clearInterval ignores a timeout", "clearInterval 对 setTimeout 的定时器无效"},
    {"clearInterval also clears a timeout", "clearInterval 也能清除 setTimeout 的定时器"}};
inline constexpr Phrase kTimersHaveIds[] = {{"a timer does not convert to a number", "定时器不能转成数字"},
                                            {"a timer converts to its id", "定时器可以转成它的编号"}};
inline constexpr Phrase kCallbackError[] = {
    {"a bad callback is a plain TypeError", "回调无效时抛出普通的 TypeError"},
    {"a bad callback is ERR_INVALID_CALLBACK", "回调无效时抛出 ERR_INVALID_CALLBACK"},
    {"a bad callback is ERR_INVALID_CALLBACK, which shows the value",
     "回调无效时抛出 ERR_INVALID_CALLBACK，并显示传入的值"},
    {"a bad callback is ERR_INVALID_ARG_TYPE", "回调无效时抛出 ERR_INVALID_ARG_TYPE"}};
inline constexpr Phrase kUnhandledRejection[] = {
    {"an unhandled rejection is only a warning", "未处理的拒绝只产生警告"},
    {"an unhandled rejection is an uncaught exception", "未处理的拒绝按未捕获的异常处理"},
    {"an unhandled rejection ends the process, past 'uncaughtException' listeners",
     "未处理的拒绝会结束进程，不经过 'uncaughtException' 监听器"}};
inline constexpr Phrase kRejectionCheck[] = {
    {"a rejection is reported once ticks and microtasks have run", "nextTick 和微任务执行完后就报告未处理的拒绝"},
    {"a rejection in a module or the last immediate waits for the next turn",
     "模块或最后一个 setImmediate 回调中的拒绝要等到下一轮才报告"},
    {"a rejection is reported only after all the timers or immediates of its turn",
     "本轮的定时器或 setImmediate 回调全部执行完后，才报告未处理的拒绝"}};
inline constexpr Phrase kRejectionBatch[] = {
    {"a rejection in an 'unhandledRejection' listener is reported at once",
     "'unhandledRejection' 监听器中产生的拒绝会立即报告"},
    {"a rejection that an 'unhandledRejection' listener handles in time is not reported",
     "被 'unhandledRejection' 监听器及时处理的拒绝不再报告"},
    {"which rejections are reported is fixed before the first listener runs",
     "第一个监听器运行之前，要报告哪些拒绝就已确定"}};
inline constexpr Phrase kRejectionQueuesTick[] = {
    {"a rejection does not reorder ticks and microtasks", "拒绝不影响 nextTick 和微任务的先后"},
    {"a rejection lets microtasks overtake later ticks", "拒绝会让微任务插到后加入的 nextTick 回调前面"}};
inline constexpr Phrase kEntryThrow[] = {
    {"a throw at the top level is reported before anything queued runs", "顶层抛出异常时立即报告，不先执行排队的任务"},
    {"microtasks and then ticks run after a throw at the top level",
     "顶层抛出异常后，仍会依次执行微任务和 nextTick 回调"},
    {"ticks and microtasks run before a throw at the top level is reported",
     "顶层抛出异常后，先执行 nextTick 和微任务再报告"}};
inline constexpr Phrase kModuleThrowSteps[] = {
    {"a module's error is uncaught after {0} microtasks", "模块的错误在 {0} 个微任务之后成为未捕获的异常"}};
inline constexpr Phrase kModuleThrowIsRejection[] = {
    {"a module's error is an uncaught exception", "模块的错误是未捕获的异常"},
    {"a module's error is an unhandled rejection", "模块的错误是未处理的拒绝"}};
inline constexpr Phrase kDrainsAfterThrowingTimer[] = {
    {"after a timer throws, the next one runs before ticks and microtasks",
     "定时器抛出异常后，下一个定时器先于 nextTick 和微任务"},
    {"ticks and microtasks run right after a timer that throws", "定时器抛出异常后，紧接着处理 nextTick 和微任务"}};
inline constexpr Phrase kDrainsAfterThrowingImmediate[] = {
    {"after an immediate throws, the next one runs before ticks and microtasks",
     "setImmediate 回调抛出异常后，下一个回调先于 nextTick 和微任务"},
    {"ticks and microtasks run right after an immediate that throws",
     "setImmediate 回调抛出异常后，紧接着处理 nextTick 和微任务"}};
inline constexpr Phrase kResumesDrainAfterThrow[] = {
    {"a tick that throws delays the ticks behind it", "nextTick 回调抛出异常会推迟它后面的回调"},
    {"the ticks behind one that throws run at once", "nextTick 回调抛出异常后，它后面的回调照常执行"}};
inline constexpr Phrase kResumesTimersFromTick[] = {
    {"timers go on at once after one throws", "定时器抛出异常后，其余的立即继续"},
    {"timers go on from a tick after one throws", "定时器抛出异常后，其余的在 nextTick 里继续"}};
inline constexpr Phrase kIntervalSurvivesThrow[] = {
    {"an interval stops when its callback throws", "回调抛出异常后，setInterval 就停止"},
    {"an interval goes on when its callback throws", "回调抛出异常后，setInterval 仍继续"}};
inline constexpr Phrase kImmediateThrow[] = {
    {"after an immediate throws, the others wait a turn", "setImmediate 回调抛出异常后，其余的等到下一轮"},
    {"after an immediate throws, the others of its turn go on", "setImmediate 回调抛出异常后，本轮其余的继续执行"},
    {"after the last immediate throws, newer ones run in the same turn",
     "最后一个 setImmediate 回调抛出异常后，新加入的在同一轮执行"}};
inline constexpr Phrase kPassesErrorOrigin[] = {
    {"'uncaughtException' listeners get only the error", "'uncaughtException' 监听器只收到错误"},
    {"'uncaughtException' listeners also get the origin", "'uncaughtException' 监听器还会收到错误来源"}};
inline constexpr Phrase kHasErrorMonitor[] = {
    {"there is no 'uncaughtExceptionMonitor' event", "没有 'uncaughtExceptionMonitor' 事件"},
    {"there is an 'uncaughtExceptionMonitor' event", "有 'uncaughtExceptionMonitor' 事件"}};
inline constexpr Phrase kModelsListenerErrors[] = {
    {"a throw from a listener of 'exit' or 'unhandledRejection' is not modelled",
     "未建模 'exit' 或 'unhandledRejection' 监听器抛出异常的情形"},
    {"a throw from a listener of 'exit' or 'unhandledRejection' is an uncaught exception",
     "'exit' 或 'unhandledRejection' 监听器抛出的异常按未捕获的异常处理"}};
inline constexpr Phrase kFatalErrorEmitsExit[] = {{"a fatal error emits no 'exit'", "致命错误不触发 'exit'"},
                                                  {"a fatal error emits 'exit'", "致命错误会触发 'exit'"}};
inline constexpr Phrase kFatalErrorSetsExitCode[] = {
    {"a fatal error leaves process.exitCode as it is", "致命错误不改变 process.exitCode"},
    {"a fatal error sets process.exitCode", "致命错误会设置 process.exitCode"}};
inline constexpr Phrase kRunsImmediatesAfterFatalError[] = {
    {"a fatal error ends the process at once", "致命错误立即结束进程"},
    {"after a fatal error the loop goes on while immediates wait",
     "发生致命错误后，只要还有 setImmediate 回调，事件循环就继续"}};
inline constexpr Phrase kUnsettledModuleIsError[] = {
    {"a top-level await that never resumes is no error", "永不继续的顶层 await 不算错误"},
    {"a top-level await that never resumes is a fatal error", "永不继续的顶层 await 是致命错误"}};
inline constexpr Phrase kUnsettledModuleHangs[] = {
    {"a top-level await that never resumes lets the process end", "顶层 await 永不继续时，进程会结束"},
    {"a top-level await that never resumes hangs the process", "顶层 await 永不继续时，进程会一直挂起"}};
inline constexpr Phrase kHasIo[] = {{"I/O is not modelled", "未模拟 I/O"}, {"I/O is modelled", "已模拟 I/O"}};
inline constexpr Phrase kReadFileRequests[] = {
    {"the turns that fs.readFile takes are at least {0}", "fs.readFile 至少需要 {0} 轮"}};
inline constexpr Phrase kPromisedReadFileRequests[] = {
    {"the turns that fs.promises.readFile takes are at least {0}", "fs.promises.readFile 至少需要 {0} 轮"}};
inline constexpr Phrase kWriteFileRequests[] = {
    {"the turns that fs.writeFile takes are at least {0}", "fs.writeFile 至少需要 {0} 轮"}};
inline constexpr Phrase kOnceIsAsync[] = {
    {"events.once resolves its promise directly", "events.once 直接 resolve 它的 Promise"},
    {"events.once takes two more microtasks", "events.once 要多花两个微任务"}};
inline constexpr Phrase kImportsThroughPool[] = {
    {"import() reads files without a turn of the loop", "import() 读取文件时事件循环不前进"},
    {"the loop turns while import() reads files", "import() 读取文件时事件循环照常前进"}};
inline constexpr Phrase kRequiresEsModules[] = {{"require() refuses an ES module", "require() 不能加载 ES 模块"},
                                                {"require() loads an ES module", "require() 可以加载 ES 模块"}};

// Groups of quirks. `{0}` is the newest runtime that is the same in all of them.
inline constexpr Phrase kMissingSyntax{"the syntax is that of {0}", "支持的语法与 {0} 相同"};
inline constexpr Phrase kConsole{"values print as on {0}", "值的打印格式与 {0} 相同"};
inline constexpr Phrase kStreamHasCloseEvent[] = {
    {"destroying a stream ends it, with no 'close'", "销毁流会结束它，但不触发 'close'"},
    {"destroying a stream emits 'close'", "销毁流会触发 'close'"}};
inline constexpr Phrase kStreamAutoDestroys[] = {
    {"a stream stays open after its end", "流结束后不会自动销毁"},
    {"a stream destroys itself after its end or an error", "流在结束或出错后自动销毁"}};
inline constexpr Phrase kStreamDefersFinal[] = {{"a stream calls `final` at once", "流会立即调用 `final`"},
                                                {"a stream calls `final` from a tick", "流在 nextTick 中调用 `final`"}};
inline constexpr Phrase kStreamSkipsIdleTicks[] = {
    {"a stream queues a tick after every push and write", "流在每次 push 和 write 之后都排入一个 nextTick"},
    {"a stream queues no tick that has nothing to do", "流不会排入无事可做的 nextTick"}};
inline constexpr Phrase kStreamReadsOneChunk[] = {
    {"read() joins everything that is buffered", "read() 会合并缓冲区中的全部数据"},
    {"read() gives one chunk at a time", "read() 每次只返回一块数据"}};
inline constexpr Phrase kStreams{"streams work as on {0}", "流的行为与 {0} 相同"};
inline constexpr Phrase kEmitsSpawn[] = {
    {"a child process has no 'spawn' event", "子进程没有 'spawn' 事件"},
    {"a child process emits 'spawn' from a tick", "子进程在 nextTick 中触发 'spawn'"}};
inline constexpr Phrase kKeepsConnectionsAlive[] = {
    {"an HTTP client closes its connection after the response", "HTTP 客户端收到响应后关闭连接"},
    {"an HTTP client keeps its connection for the next request", "HTTP 客户端保留连接供下一个请求使用"}};
inline constexpr Phrase kNetwork{"sockets, HTTP and child processes work as on {0}",
                                 "套接字、HTTP 和子进程的行为与 {0} 相同"};
inline constexpr Phrase kLibrary{"import() and the details of the library are as on {0}",
                                 "import() 和标准库的细节与 {0} 相同"};
inline constexpr Phrase kCosts{"the first console.log usually takes {0} µs", "第一次 console.log 通常耗时 {0} 微秒"};

}  // namespace loopcast::messages::quirks
