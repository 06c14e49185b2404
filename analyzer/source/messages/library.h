#pragma once

// What the ECMAScript library cannot answer.

#include "source/text.h"

namespace loopcast::messages::library {

inline constexpr Phrase kNeedsKnownValue{"this depends on {0}, which is not known until the snippet runs",
                                         "这里取决于 {0}，而它的值要到运行时才能知道"};
inline constexpr Phrase kNeverCollected{
    "assumed that no object is garbage-collected, so this FinalizationRegistry never calls back",
    "已假定没有对象被垃圾回收，因此这个 FinalizationRegistry 的回调不会运行"};

}  // namespace loopcast::messages::library
