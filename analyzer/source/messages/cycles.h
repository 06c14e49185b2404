#pragma once

#include "source/text.h"

namespace loopcast::messages {

inline constexpr Phrase kStreamNeverEnds{"a stream that never ends flows without a pause, so nothing else runs",
                                         "一个永不结束的流不停地流动，其他任务都没有机会运行"};
inline constexpr Phrase kLoopNeverEnds{"this loop never ends: nothing that it tests can change while it runs",
                                       "这个循环永远不会结束：它运行期间，它判断的条件不可能改变"};
inline constexpr Phrase kJobsNeverYield{
    "this `{0}` keeps being queued again before its queue is empty, so the event loop never gets another turn",
    "这个 `{0}` 总是在队列清空之前再次入队，事件循环永远进入不了下一轮"};
inline constexpr Phrase kTasksNeverEnd{"this `{0}` runs again and again, and nothing stops it",
                                       "这个 `{0}` 会一遍又一遍地运行，没有任何代码让它停下"};
inline constexpr Phrase kSpinHasEffects{
    "this loop acts on each round while it waits for the clock, and the number of rounds depends on the machine",
    "这个循环在等待时钟的同时每一轮都有副作用，而轮数取决于机器的速度"};

}  // namespace loopcast::messages
