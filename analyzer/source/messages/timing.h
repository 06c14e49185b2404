#pragma once

// The conditions of orders, each a clause that follows "if", and what the search says about its result.

#include "source/text.h"

namespace loopcast::messages::timing {

inline constexpr Phrase kAfterStall{"{0}, which takes a stall of about {1} ms", "{0}（需要卡顿约 {1} 毫秒）"};
inline constexpr Phrase kAfterHaste{"{0}, which takes a run that is about {1} ms quicker than the quickest expected",
                                    "{0}（需要比预计最快的情况再快约 {1} 毫秒）"};
inline constexpr Phrase kOnLine{"{0} (line {1})", "{0}（第 {1} 行）"};
inline constexpr Phrase kAndSoOn{"{0}, among other things", "{0}，等等"};
inline constexpr Phrase kAnd{"{0}, and {1}", "{0}，并且{1}"};

inline constexpr Phrase kClockHasPassed{"enough time has passed for the test on line {0}",
                                        "执行到第 {0} 行的判断时，经过的时间已经足够"};
inline constexpr Phrase kClockHasNotPassed{"too little time has passed for the test on line {0}",
                                           "执行到第 {0} 行的判断时，经过的时间还不够"};

// Timers
inline constexpr Phrase kDueAtStart{"the timer of line {0} is already due when the loop starts",
                                    "事件循环启动时，第 {0} 行的定时器已经到期"};
inline constexpr Phrase kNotDueAtStart{"the loop starts before the timer of line {0} is due",
                                       "事件循环启动时，第 {0} 行的定时器还没到期"};
inline constexpr Phrase kDueInTurn{"the timer of line {0} is already due when the loop next looks at its timers",
                                   "事件循环下一次检查定时器时，第 {0} 行的定时器已经到期"};
inline constexpr Phrase kNotDueInTurn{"the timer of line {0} is not yet due when the loop next looks at its timers",
                                      "事件循环下一次检查定时器时，第 {0} 行的定时器还没到期"};
inline constexpr Phrase kDueTogether{"the timer of line {0} is due in the same turn as the one before it",
                                     "第 {0} 行的定时器和前一个定时器在同一轮到期"};
inline constexpr Phrase kDueApart{"the timer of line {0} is due one turn after the one before it",
                                  "第 {0} 行的定时器比前一个定时器晚一轮到期"};
inline constexpr Phrase kDueDuringCallbacks{"the timer of line {0} falls due while timers are still running",
                                            "第 {0} 行的定时器在定时器阶段结束前到期"};
inline constexpr Phrase kNotDueDuringCallbacks{"the running timers finish before the timer of line {0} is due",
                                               "定时器阶段结束时，第 {0} 行的定时器还没到期"};
inline constexpr Phrase kFirstTimerEarlier{"the timer of line {0} falls due before that of line {1}",
                                           "第 {0} 行的定时器比第 {1} 行的先到期"};
inline constexpr Phrase kSecondTimerEarlier{"the timer of line {1} falls due before that of line {0}",
                                            "第 {1} 行的定时器比第 {0} 行的先到期"};
inline constexpr Phrase kFirstNumberEarlier{"timer number {2} falls due before number {3} (both of line {0})",
                                            "第 {2} 个定时器比第 {3} 个先到期（都在第 {0} 行）"};
inline constexpr Phrase kSecondNumberEarlier{"timer number {3} falls due before number {2} (both of line {0})",
                                             "第 {3} 个定时器比第 {2} 个先到期（都在第 {0} 行）"};

// Input and output
inline constexpr Phrase kDoneByPoll{"the I/O of line {0} is done when the loop polls",
                                    "事件循环轮询时，第 {0} 行的 I/O 已经完成"};
inline constexpr Phrase kNotDoneByPoll{"the I/O of line {0} is not yet done when the loop polls",
                                       "事件循环轮询时，第 {0} 行的 I/O 还没完成"};
inline constexpr Phrase kFirstDoneEarlier{"the I/O of line {0} is done before that of line {1}",
                                          "第 {0} 行的 I/O 比第 {1} 行的先完成"};
inline constexpr Phrase kSecondDoneEarlier{"the I/O of line {1} is done before that of line {0}",
                                           "第 {1} 行的 I/O 比第 {0} 行的先完成"};
inline constexpr Phrase kFirstNumberDoneEarlier{"request number {2} is done before number {3} (both of line {0})",
                                                "第 {2} 个请求比第 {3} 个先完成（都在第 {0} 行）"};
inline constexpr Phrase kSecondNumberDoneEarlier{"request number {3} is done before number {2} (both of line {0})",
                                                 "第 {3} 个请求比第 {2} 个先完成（都在第 {0} 行）"};
inline constexpr Phrase kDoneBeforeTimer{"the I/O of line {0} is done before the timer of line {1} is due",
                                         "第 {0} 行的 I/O 在第 {1} 行的定时器到期前完成"};
inline constexpr Phrase kTimerBeforeDone{"the timer of line {1} is due before the I/O of line {0} is done",
                                         "第 {1} 行的定时器在第 {0} 行的 I/O 完成前到期"};
inline constexpr Phrase kWakesEarly{"the loop wakes for work of its own before the next timer",
                                    "事件循环在下一个定时器之前因内部工作而被唤醒"};
inline constexpr Phrase kSleepsUntilTimer{"the loop sleeps until the next timer", "事件循环一直休眠到下一个定时器"};
inline constexpr Phrase kFileExists{"{0} exists", "{0} 存在"};
inline constexpr Phrase kFileIsMissing{"{0} does not exist", "{0} 不存在"};
inline constexpr Phrase kAssumesFolder{"assuming that the folder {0} exists and can be written to",
                                       "这里假定目录 {0} 存在且可写"};
inline constexpr Phrase kAssumesWholeChange{
    "{0} is read while it is being changed; the change is taken to happen all at once, when it calls back",
    "读取 {0} 时它正在被修改；这里假定修改在回调时一次性完成"};
inline constexpr Phrase kAssumesFurtherFiles{"only the first {0} unknown files are tried both present and missing",
                                             "只对前 {0} 个未知文件同时考虑存在和不存在两种情况"};

// The search
inline constexpr Phrase kPageNeedsBrowser{"a page needs a browser, and {0} is none",
                                          "网页需要浏览器，而 {0} 不是浏览器"};
inline constexpr Phrase kTooManyOrders{"the search stopped at {0} orders; there are more",
                                       "搜索在找到 {0} 种顺序后停止，实际还有更多"};
inline constexpr Phrase kTooManyRuns{"the search stopped after {0} runs; there may be other orders",
                                     "搜索在推演 {0} 次后停止，可能还有其他顺序"};
inline constexpr Phrase kTooManyRaces{"a run has too many races to try them all; there may be other orders",
                                      "一次运行中的竞争太多，无法逐一尝试，可能还有其他顺序"};
inline constexpr Phrase kRaiseMaxOrders{"pass a larger `--max-orders`, or 0 for no limit",
                                        "可以调大 `--max-orders`，0 表示不限"};
inline constexpr Phrase kAllHaveSameLines{"every order seen prints the same {0} lines",
                                          "已找到的顺序都输出同样的 {0} 行"};
inline constexpr Phrase kAllStartWith{"every order seen starts with {0}", "已找到的顺序都以 {0} 开头"};
inline constexpr Phrase kAllEndWith{"every order seen ends with {0}", "已找到的顺序都以 {0} 结尾"};
inline constexpr Phrase kLinesFromTo{"the {0} lines from {1} to {2}", "从 {1} 到 {2} 这 {0} 行"};

}  // namespace loopcast::messages::timing
