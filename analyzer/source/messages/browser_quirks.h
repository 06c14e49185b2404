#pragma once

// What each value of a browser's quirk does, in the order of its values.

#include "source/text.h"

namespace loopcast::messages::quirks {

inline constexpr Phrase kCapturesFirstAtTarget[] = {
    {"the target's listeners run in the order that they were added", "目标上的监听器按添加顺序运行"},
    {"a node's capturing listeners run before its others when it is the target",
     "节点作为目标时，其捕获监听器先于其他监听器运行"},
    {"the target's capturing listeners run before its others", "目标上的捕获监听器先于其他监听器运行"}};
inline constexpr Phrase kReportsListenerErrorsAtOnce[] = {
    {"what a listener throws is thrown again from a tick", "监听器抛出的错误会在 nextTick 中再次抛出"},
    {"what a listener throws is reported before the next listener runs", "监听器抛出的错误在下一个监听器运行之前报告"}};
inline constexpr Phrase kCatchesListenerRejections[] = {
    {"an async listener that fails is an unhandled rejection", "异步监听器失败时产生未处理的拒绝"},
    {"an async listener that fails is an uncaught exception", "异步监听器失败时产生未捕获的异常"}};
inline constexpr Phrase kEventDispatch[] = {
    {"an event goes to the listeners that its target had when it arrived", "事件只传给它到达目标时已有的监听器"},
    {"a listener added during an event may hear it, and `currentTarget` is never cleared",
     "事件分发期间添加的监听器也可能收到它，且 `currentTarget` 不会清空"},
    {"a listener added during an event may hear it, and only the first sees `currentTarget`",
     "事件分发期间添加的监听器也可能收到它，且只有第一个监听器能读到 `currentTarget`"}};
inline constexpr Phrase kAbortDesign[] = {
    {"abort() cancels operations before it calls listeners", "abort() 先取消操作，再调用监听器"},
    {"abort() cancels operations in turn with its listeners", "abort() 按注册顺序取消操作和调用监听器"},
    {"abort() reaches a signal of AbortSignal.any only after its own listeners",
     "abort() 先调用自己的监听器，之后才中止 AbortSignal.any 的信号"}};
inline constexpr Phrase kTimeoutSignalHoldsLoop[] = {
    {"AbortSignal.timeout keeps no process alive", "AbortSignal.timeout 不会阻止进程退出"},
    {"a listener on AbortSignal.timeout keeps the process alive", "AbortSignal.timeout 上的监听器会阻止进程退出"}};
inline constexpr Phrase kPortDelivery[] = {
    {"a port delivers all its waiting messages in one go", "端口一次性送达所有等待中的消息"},
    {"a port queues its other messages once the first is handled", "第一条消息处理完后，端口才把其余消息排入队列"},
    {"a port queues each message once the one before is handled", "上一条消息处理完后，端口才把下一条排入队列"}};
inline constexpr Phrase kClosedPortDropsMessages[] = {
    {"a closed port still delivers what it has received", "已关闭的端口仍会送达已收到的消息"},
    {"closing a port drops the messages that wait in it", "关闭端口会丢弃其中等待的消息"}};
inline constexpr Phrase kAbortRejectsFetchAtOnce[] = {
    {"abort() rejects a fetch in a later task", "abort() 在之后的任务中拒绝 fetch"},
    {"abort() rejects a fetch at once", "abort() 立即拒绝 fetch"}};
inline constexpr Phrase kShortestTimerMs[] = {{"a timer waits at least {0} ms", "定时器至少等待 {0} 毫秒"}};
inline constexpr Phrase kFirstClampedTimer[] = {
    {"from number {0} on, nested timers wait at least 4 ms", "从第 {0} 层起，嵌套的定时器至少等待 4 毫秒"}};
inline constexpr Phrase kDueTimersJoinBetweenTasks[] = {
    {"a timer joins the queue when it is due", "定时器一到期就进入队列"},
    {"a timer that falls due during a task goes behind all that this task posts",
     "在任务期间到期的定时器排在该任务提交的所有任务之后"}};
inline constexpr Phrase kBatchesTimers[] = {
    {"0 ms timers take their turns among other tasks", "0 毫秒的定时器与其他任务按顺序轮流运行"},
    {"the timers that are due run as one batch", "已到期的定时器成批运行"}};
inline constexpr Phrase kIntervalRestart[] = {
    {"an interval keeps to multiples of its period", "间隔定时器固定在周期的整数倍上触发"},
    {"an interval counts from the start of its last callback", "间隔定时器从上一次回调开始时计时"},
    {"an interval counts from the start of its last callback, and is not due before that ends",
     "间隔定时器从上一次回调开始时计时，且不会在该回调结束前到期"}};
inline constexpr Phrase kBatchesWindowMessages[] = {
    {"window messages take their turns among other tasks", "窗口消息与其他任务按顺序轮流运行"},
    {"window messages run as one batch, whose place the first message or microtask takes",
     "窗口消息成批运行，位置由第一条消息或第一个微任务决定"}};
inline constexpr Phrase kHoldsWindowMessagesUntilLoad[] = {
    {"window messages are delivered while the page loads", "页面加载期间照常送达窗口消息"},
    {"window messages wait until the page has loaded", "窗口消息要等到页面加载完成"}};
inline constexpr Phrase kPortMessagesTakeADetour[] = {
    {"a port's message is queued when it is posted", "端口消息在发送时就进入队列"},
    {"a port's message comes after the tasks that are posted along with it", "端口消息晚于同时提交的其他任务"}};
inline constexpr Phrase kBroadcastsLeaveThePage[] = {
    {"a broadcast is queued when it is posted", "广播在发送时就进入队列"},
    {"a broadcast goes through another process, and races with timers", "广播要经过另一个进程，与定时器存在竞争"}};
inline constexpr Phrase kRejectionEventsGoAhead[] = {
    {"rejection events come after the tasks that are already posted", "拒绝事件排在已提交的任务之后"},
    {"rejection events go ahead of what the same task has posted", "拒绝事件排在同一任务提交的其他任务之前"}};
inline constexpr Phrase kDataResponsesComeAfterTask[] = {
    {"the response to a data: URL is queued at the fetch", "data: URL 的响应在调用 fetch 时就进入队列"},
    {"the response to a data: URL is queued when the task ends", "data: URL 的响应在当前任务结束时才进入队列"}};
inline constexpr Phrase kBodyDelivery[] = {
    {"reading a body takes a task, queued at once for a Response that the script made",
     "读取响应体需要一个任务；对脚本创建的 Response，该任务立即入队"},
    {"reading a body takes a task, queued when the current one ends", "读取响应体需要一个任务，在当前任务结束时入队"},
    {"a body that has arrived is read at once", "已到达的响应体会被立即读取"}};
inline constexpr Phrase kFrameStart[] = {
    {"a frame races with the tasks that wait, and wins after a click", "帧与等待中的任务竞争，点击之后帧优先"},
    {"once the page has loaded, a frame comes ahead of the tasks that wait", "页面加载完成后，帧先于等待中的任务"},
    {"a frame waits for its turn among the tasks", "帧与其他任务一起排队"}};
inline constexpr Phrase kFollowsLinksInTask[] = {
    {"a click on a link changes the address at once", "点击链接会立即改变地址"},
    {"a click on a link changes the address in a later task", "点击链接后，地址在之后的任务中才改变"}};
inline constexpr Phrase kProgressLags[] = {
    {"a request's `progress` event says how much has arrived", "请求的 `progress` 事件给出已到达的数据量"},
    {"a request's `progress` event lags, and comes twice for a data: URL",
     "请求的 `progress` 事件有滞后，对 data: URL 会触发两次"}};
inline constexpr Phrase kDrainsBeforeErrorHandlers[] = {
    {"error handlers run before the microtasks of the code that threw", "错误处理函数先于抛错代码的微任务运行"},
    {"error handlers run after the microtasks of the code that threw", "错误处理函数晚于抛错代码的微任务运行"}};
inline constexpr Phrase kObserversRunUntilQuiet[] = {
    {"a mutation by an observer's callback takes a new microtask", "观察者回调造成的变更在新的微任务中通知"},
    {"a mutation by an observer's callback is reported in the same microtask",
     "观察者回调造成的变更在同一个微任务中通知"}};
inline constexpr Phrase kErrorEventWording[] = {
    {"an error event's message starts with \"Uncaught\"", "错误事件的消息以“Uncaught”开头"},
    {"an error event's message has a prefix only if no Error was thrown",
     "只有抛出的不是 Error 时，错误事件的消息才带前缀"},
    {"an error event's message has no prefix", "错误事件的消息不带前缀"}};
inline constexpr Phrase kBlursRemovedElement[] = {
    {"removing the focused element fires no event", "移除有焦点的元素不触发事件"},
    {"removing the focused element fires `blur`", "移除有焦点的元素会触发 `blur`"}};
inline constexpr Phrase kParserPausesAfterFetchedScript[] = {
    {"the parser goes straight on after an external script", "解析器在外部脚本之后直接继续"},
    {"the parser usually lets tasks run after an external script", "解析器通常在外部脚本之后让任务先运行"}};
inline constexpr Phrase kDeferredScriptsWaitForTask[] = {
    {"deferred scripts and modules run as soon as the parser ends", "延迟脚本和模块在解析结束后立即运行"},
    {"deferred scripts and modules wait for the tasks posted before their tags",
     "延迟脚本和模块要等待其标签之前提交的任务"}};
inline constexpr Phrase kContentLoadedIsTask[] = {
    {"DOMContentLoaded follows the last script at once", "DOMContentLoaded 紧接在最后一个脚本之后"},
    {"DOMContentLoaded waits for the tasks that scripts have posted", "DOMContentLoaded 要等待脚本已提交的任务"}};
inline constexpr Phrase kDrainsAfterFetchedModule[] = {
    {"an external module's microtasks wait for the later modules and the load events",
     "外部模块的微任务要等到后续模块和加载事件之后"},
    {"an external module's microtasks run when it ends", "外部模块的微任务在模块结束时运行"}};

}  // namespace loopcast::messages::quirks
