#pragma once

// Where the language's library stops short of an answer.

#include "source/text.h"

namespace loopcast::messages::library {

inline constexpr Phrase kRegExpProperty{"the Unicode property `{0}` is not modelled", "尚未模拟 Unicode 属性 `{0}`"};
inline constexpr Phrase kRegExpReference{"a back reference into or out of a lookbehind is not modelled",
                                         "尚未模拟跨越后行断言的反向引用"};
inline constexpr Phrase kDependsOnLocale{
    "what `{0}` gives here depends on the rules of a locale, which are not modelled",
    "`{0}` 在这里的结果取决于区域设置的规则，尚未模拟"};
inline constexpr Phrase kDateFormat{"engines differ on how to read the date \"{0}\"",
                                    "各引擎对日期“{0}”的解析方式不同"};
inline constexpr Phrase kDateFormatHelp{"write it as 2024-01-31T12:00:00Z", "请写成 2024-01-31T12:00:00Z 的形式"};
inline constexpr Phrase kNeedsKnownValue{"this depends on {0}, which is not known until the snippet runs",
                                         "这里取决于 {0}，而它的值要到运行时才能知道"};
inline constexpr Phrase kSortMethod{
    "this depends on the order in which this runtime's `sort` compares elements, which is not modelled",
    "这里取决于该运行时的 `sort` 比较元素的顺序，尚未模拟"};
inline constexpr Phrase kNeverCollected{
    "assumed that no object is garbage-collected, so this FinalizationRegistry never calls back",
    "已假定没有对象被垃圾回收，因此这个 FinalizationRegistry 的回调不会运行"};

}  // namespace loopcast::messages::library
