#pragma once

// Why one line is printed before another. Most are clauses, which explain/wording.h makes sentences of.

#include "source/text.h"

namespace loopcast::messages::why {

// Verdicts
inline constexpr Phrase kIsBefore{"on {0}, {1} is printed before {2}", "在 {0} 上，{1}先于{2}输出"};
inline constexpr Phrase kIsUsuallyBefore{"on {0}, {1} is printed before {2}, except on a loaded machine",
                                         "在 {0} 上，除非机器繁忙，{1}总是先于{2}输出"};
inline constexpr Phrase kEitherWay{"on {0}, either of {1} and {2} can come first", "在 {0} 上，{1}和{2}都可能先输出"};
inline constexpr Phrase kOtherWayRound{"It is the other way round.", "恰恰相反。"};
inline constexpr Phrase kComesFirstIn{"{0}: {1} comes first", "{0}。此时{1}先输出"};
inline constexpr Phrase kUsually{"Usually", "通常情况"};
inline constexpr Phrase kNeverBoth{"on {0}, no run prints {1} and {2} as two lines",
                                   "在 {0} 上，没有哪次运行会把{1}和{2}作为两行输出"};
inline constexpr Phrase kNeverPrinted{"on {0}, {1} is never printed", "在 {0} 上，{1}永远不会输出"};
inline constexpr Phrase kNotSeenPrinted{"on {0}, {1} is not printed in the part of the run that loopcast follows",
                                        "在 {0} 上，loopcast 分析到的部分没有输出{1}"};
inline constexpr Phrase kNoSuchLine{"{0} is not among the printed lines", "输出里找不到{0}"};
inline constexpr Phrase kOutputOfLine{"the output of line {0}", "第 {0} 行的输出"};
inline constexpr Phrase kSeveralMatches{"{0} fits {1} printed lines; this is about the first",
                                        "{0}对应 {1} 行输出，这里说的是第一行"};
inline constexpr Phrase kNotAlwaysBoth{"In some orders one of the two is not printed.",
                                       "在某些顺序里，其中一行不会输出。"};
inline constexpr Phrase kMayBeOthers{"The answer is incomplete, so there may be other orders.",
                                     "结果不完整，可能还有其他顺序。"};

// Where the lines come from
inline constexpr Phrase kPrintedBy{"{0} is printed by {1}, and {2} by {3}", "{0}由{1}输出，{2}由{3}输出"};
inline constexpr Phrase kSameJob{"both are printed by {0}", "两行都由{0}输出"};
inline constexpr Phrase kReachedFirst{"code runs in the order in which it is reached: first {0}, then {1}",
                                      "代码执行到哪里就输出到哪里：先是 {0}，再是 {1}"};
inline constexpr Phrase kFromRuntime{"{0} is the runtime's own report, which it makes between jobs",
                                     "{0}是运行时自己的报告，在两个任务之间给出"};
inline constexpr Phrase kBeyondTrace{"{0} comes later in the run than a trace reaches",
                                     "{0}出现得太晚，超出了记录的范围"};

// Links
inline constexpr Phrase kOnlyQueues{"{0} does not call {1}: it only queues it", "{0}并不直接调用{1}，只是让它入队"};
inline constexpr Phrase kOnlyReleases{"{0} settles the promise that {1} waits for, which only queues that",
                                      "{0}让{1}等待的 Promise 有了结果，但这只是让后者入队"};
inline constexpr Phrase kAwaitDefers{"an await always pauses its function, so {0} only queues {1}",
                                     "await 总会暂停所在的函数，所以{0}只是让{1}入队"};
inline constexpr Phrase kOnlyLeadsTo{"{0} only starts a chain in which each job queues the next: {1}",
                                     "{0}只是开了个头，之后每个任务再让下一个入队：{1}"};
inline constexpr Phrase kThen{"{0} → {1}", "{0} → {1}"};
inline constexpr Phrase kNotQueuedUntil{"{0} is not queued until {1} has run", "要等{1}执行之后，{0}才会入队"};
inline constexpr Phrase kOneJobAway{"after {0}, it takes one {2} to reach {1}", "从{0}算起，到{1}只需要一个{2}"};
inline constexpr Phrase kJobsAway{"after {0}, it takes {3} {2}s to reach {1}: {4}",
                                  "从{0}算起，到{1}需要 {3} 个{2}：{4}"};
inline constexpr Phrase kOtherJobsAway{"it takes {1} to reach {0}: {2}", "到{0}需要 {1} 个：{2}"};
inline constexpr Phrase kDrainsAfter{"{0} comes from {1}, and {2} runs it before it moves on to {3}",
                                     "{0}源自{1}，{2} 会先执行它，再去执行{3}"};
inline constexpr Phrase kSameQueue{"{0} and {1} both wait in {2}, which is first in, first out",
                                   "{0}和{1}都在{2}里，先入队的先执行"};
inline constexpr Phrase kQueuedBy{"{0} is queued by {1}, and the other by {2}", "{0}由{1}加入，另一个由{2}加入"};
inline constexpr Phrase kDifferentQueues{"{0} already waits in {1} when {2} starts", "{2}开始时，{0}已经在{1}里等着了"};
inline constexpr Phrase kPhases{
    "each turn of {0}'s event loop runs due timers, finished I/O, immediates and close callbacks",
    "{0} 的事件循环每一轮依次处理到期的定时器、完成的 I/O、immediate 和 close 回调"};
inline constexpr Phrase kSameDelay{"{0} and {1} both have timers of {2} ms, and equal timers fire as they were set",
                                   "{0}和{1}的延迟都是 {2} ms，延迟相同时先设置的先触发"};
inline constexpr Phrase kDelaysCountTheSame{
    "the delays of {0} and {1} both count as {2} ms, and equal timers fire as they were set",
    "{0}和{1}的延迟都按 {2} ms 计算，延迟相同时先设置的先触发"};
inline constexpr Phrase kDelays{"{0} has a timer of {1} ms, and {2} one of {3} ms",
                                "{0}的延迟是 {1} ms，{2}的是 {3} ms"};
inline constexpr Phrase kAndSoOn{"the same reasoning goes back through more jobs, to this",
                                 "照此继续往前追溯，最后归结为下面几点"};

// Rules that decide
inline constexpr Phrase kRunsToCompletion{"nothing that is queued can interrupt running code, so {0} finishes first",
                                          "队列里的任务不能打断正在执行的代码，所以{0}会先执行完"};
inline constexpr Phrase kRunsInside{
    "{0} runs when the stack empties part-way through {1}, as it does between listeners",
    "{1}执行到一半时调用栈空了（比如两个监听器之间），{0}就在这时执行"};
inline constexpr Phrase kScriptsInTurn{"scripts and modules run one at a time, and {0} has the earlier turn",
                                       "脚本和模块逐个执行，先轮到的是前一段{0}"};
inline constexpr Phrase kShorterChainWins{
    "each {0} joins the back of the queue, so the chains take turns, and the shorter one ends first",
    "每个{0}都排到队尾，所以两条链交替前进，短的先到终点"};
inline constexpr Phrase kEarlierChainWins{
    "equally long chains take turns, so the head start decides: {0} was queued before {1}",
    "两条链一样长，交替前进，先起步的先到终点：{0}比{1}先入队"};
inline constexpr Phrase kQueuedFirst{"{0} was queued first, at {1}, and the other after it, at {2}",
                                     "{0}先在 {1} 入队，另一个随后才在 {2} 入队"};
inline constexpr Phrase kQueuedEarlier{"{0} was queued first", "{0}先入队"};
inline constexpr Phrase kDrainsFirst{"{0} is in {1}, which {2} empties before the event loop moves on to {3}",
                                     "{0}在{1}里，{2} 会先清空这个队列，再让事件循环去执行{3}"};
inline constexpr Phrase kTicksFirst{"{0} empties the nextTick queue before it turns to microtasks",
                                    "{0} 先清空 nextTick 队列，再执行微任务"};
inline constexpr Phrase kMicrotasksGoOn{"once {0} is running microtasks, it runs them all before it turns to nextTicks",
                                        "{0} 一旦开始执行微任务，就会全部执行完，再处理 nextTick 队列"};
inline constexpr Phrase kNoDrainYet{"{0} does not stop for ticks and microtasks between these two callbacks",
                                    "{0} 在这两个回调之间不处理 nextTick 和微任务"};
inline constexpr Phrase kShorterDelay{
    "a timer is due at the time it was set plus its delay, and the shorter one is due first",
    "定时器的到期时间是设置的时刻加上延迟，这里延迟短的先到期"};
inline constexpr Phrase kSetEarlier{
    "a delay counts from when the timer is set, and {0} was set early enough to go first",
    "延迟从设置的那一刻算起，{0}设置得足够早，所以先触发"};
inline constexpr Phrase kTimerFirst{"in this order, the timer of {0} fires first", "在这种顺序里，{0}的定时器先触发"};
inline constexpr Phrase kTimerIsDue{"{0} is already due when the loop looks at its timers, so it runs before {1}",
                                    "事件循环检查定时器时，{0}已经到期，所以它先于{1}执行"};
inline constexpr Phrase kTimerNotDue{"the loop has not yet found {0} due when it gets to {1}",
                                     "轮到{1}时，事件循环还没发现{0}到期"};
inline constexpr Phrase kCheckComesNext{
    "both are set in one turn, before its immediates, so {0} runs in that turn while {1} waits for a later one",
    "两者在同一轮里设置，接下来就是 check 阶段，所以{0}在本轮执行，{1}要等之后的某一轮"};
inline constexpr Phrase kIoNotDone{"the I/O for {0} is not done yet when the loop gets to {1}",
                                   "轮到{1}时，{0}等待的 I/O 还没完成"};
inline constexpr Phrase kIoFinishesFirst{"both wait for I/O, and in this order that of {0} is done first",
                                         "两者都在等 I/O，在这种顺序里{0}的先完成"};
inline constexpr Phrase kPhaseComesFirst{"from where the loop is, it reaches the phase of {0} before that of {1}",
                                         "从当前位置往下走，事件循环先到{0}的阶段，再到{1}的阶段"};
inline constexpr Phrase kFrameComesLater{"{2} waits for the next frame, and {0} gets to {1} before it draws one",
                                         "{2}要等下一帧，而 {0} 在绘制之前就执行了{1}"};
inline constexpr Phrase kBrowserPicks{"the two are in different queues, and {0} finds {1} ready before it turns to {2}",
                                      "两者不在同一个队列，{0} 先取到了已就绪的{1}，之后才轮到{2}"};
inline constexpr Phrase kExitComesLast{"{0} runs only when nothing else is left to do",
                                       "{0}要等其他任务都结束后才执行"};

}  // namespace loopcast::messages::why
