#pragma once

// The comments of a witness, and what keeps one from forcing its order.

#include "source/text.h"

namespace loopcast::messages::witness {

inline constexpr Phrase kWitnessHelp{"A script that makes the real runtime print one chosen order",
                                     "生成一段脚本，让真实的运行时按指定的顺序输出"};
inline constexpr Phrase kOneScript{"a witness is one script, so it takes one snippet and one runtime",
                                   "witness 只生成一段脚本，所以只接受一段代码和一个运行时"};

inline constexpr Phrase kHeading{"Makes {2} print order {0} of {1}, on its own timers and queues.",
                                 "让 {2} 用它自己的定时器和队列，输出 {1} 种顺序中的第 {0} 种。"};
inline constexpr Phrase kOnlyOrder{"Order {0} of {1} on {2}: there is nothing to force.",
                                   "{2} 上只有 {1} 种顺序（第 {0} 种），不需要任何干预。"};
inline constexpr Phrase kSnippet{"The snippet:", "原代码："};
inline constexpr Phrase kMoments{
    "Moment: the millisecond to stall until. One passes before and after a timer is set, and after each callback.",
    "时机：卡顿到第几毫秒。设置定时器的前后、每个回调结束时，各算一个时机。"};
inline constexpr Phrase kDeferred{"These wait for the check phase.", "这些卡顿推迟到 check 阶段。"};
inline constexpr Phrase kLate{"Once late, all that follows is as late.", "一旦迟了，后面的时间都顺延。"};
inline constexpr Phrase kWarm{"First uses are slow, so they are made now.", "首次调用比较慢，所以先预热。"};

inline constexpr Phrase kNotForced{"this order cannot be forced: {0}", "无法强制得到这种顺序：{0}"};
inline constexpr Phrase kTryAgain{"the script does what it can, so the order may still show in some runs",
                                  "脚本已经尽量接近，多运行几次仍有可能得到这种顺序"};
inline constexpr Phrase kNeedsInput{"line {0} tests a value that comes from outside the snippet",
                                    "第 {0} 行判断的值来自代码之外"};
inline constexpr Phrase kNeedsClock{"line {0} tests a clock that a script cannot fix",
                                    "第 {0} 行判断的时钟读数无法由脚本固定"};
inline constexpr Phrase kRacesWork{"a script has no say in when the work of line {0} is done",
                                   "脚本无法控制第 {0} 行的操作何时完成"};
inline constexpr Phrase kRacesRuntime{"it depends on a race inside the runtime", "它取决于运行时内部的竞争"};
inline constexpr Phrase kBrowserTimers{"a script has no say in when a browser looks at its timers",
                                       "脚本无法控制浏览器何时检查定时器"};
inline constexpr Phrase kHiddenTimer{"the timer of line {0} is set without the global setTimeout or setInterval",
                                     "第 {0} 行的定时器没有通过全局的 setTimeout 或 setInterval 设置"};
inline constexpr Phrase kTooManyStalls{"it takes more than {0} stalls", "需要的卡顿超过 {0} 次"};
inline constexpr Phrase kNoRandomValues{"no values of Math.random() were found that lead to it",
                                        "没有找到能得到它的 Math.random() 取值"};
inline constexpr Phrase kPage{"a page is printed as it is", "网页只会原样输出"};

}  // namespace loopcast::messages::witness
