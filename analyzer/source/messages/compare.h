#pragma once

// Differences between runtimes.

#include "source/text.h"

namespace loopcast::messages::compare {

inline constexpr Phrase kRange{"{0} to {1}", "{0} 至 {1}"};
inline constexpr Phrase kOn{"on {0}, {1}", "在 {0} 上，{1}"};
inline constexpr Phrase kBecause{"{0}: {1}", "{0}：{1}"};

// What differs
inline constexpr Phrase kComesBefore{"{0} comes before {1}", "{0}先于{1}输出"};
inline constexpr Phrase kNeverPrinted{"{0} is missing", "少了{0}"};
inline constexpr Phrase kAlsoPrinted{"{0} is printed too", "还会输出{0}"};
inline constexpr Phrase kPrintedInstead{"{0} is printed in place of {1}", "输出的是{0}而不是{1}"};
inline constexpr Phrase kRunsToEnd{"the run ends normally", "运行会正常结束"};
inline constexpr Phrase kDiesOfError{"an uncaught error ends the run", "运行会因未捕获的错误而终止"};
inline constexpr Phrase kDiesOfRejection{"an unhandled rejection ends the run", "运行会因未处理的拒绝而终止"};
inline constexpr Phrase kNeverEnds{"the run never ends", "运行永远不会结束"};
inline constexpr Phrase kCannotTell{"there is no full answer to compare", "没有完整的结果可以比较"};

// Why, where no quirk says
inline constexpr Phrase kOnlyTiming{"only the timing differs, and {0} can print that too",
                                    "只是耗时不同，{0} 也可能这样输出"};
inline constexpr Phrase kIsBrowser{"a browser has its own event loop and global names",
                                   "浏览器有自己的事件循环和全局变量"};
inline constexpr Phrase kIsNotBrowser{"the event loop and global names are not a browser's",
                                      "事件循环和全局变量都与浏览器不同"};

// The command
inline constexpr Phrase kAllTheSame{"All {0} runtimes print the same.", "全部 {0} 个运行时的输出都相同。"};
inline constexpr Phrase kGroups{"The {0} runtimes fall into {1} groups.", "{0} 个运行时按输出分成 {1} 组。"};
inline constexpr Phrase kLikeliestOf{"The column shows the most likely of {0} orders on {1}.",
                                     "{1} 上有 {0} 种可能的顺序，表中是最常见的一种。"};
inline constexpr Phrase kQuirk{"quirk {0}", "差异项 {0}"};
inline constexpr Phrase kQuirkOnBase{"quirk {0}; on {1}, {2}", "差异项 {0}；在 {1} 上，{2}"};
inline constexpr Phrase kRunCompare{"Run `loopcast compare {0}`.", "详见 `loopcast compare {0}`。"};
inline constexpr Phrase kUseCompare{"`loopcast compare` shows more.", "详见 `loopcast compare`。"};

}  // namespace loopcast::messages::compare
