#pragma once

// What the browser's loop and the DOM have to say.

#include "source/text.h"

namespace loopcast::messages::browser {

// Conditions. {0} and {1} are lines.
inline constexpr Phrase kDueFirst{"the timer of line {0} is due before that of line {1}",
                                  "第 {0} 行的定时器比第 {1} 行的先到期"};
inline constexpr Phrase kDueLater{"the timer of line {0} is due after that of line {1}",
                                  "第 {0} 行的定时器比第 {1} 行的后到期"};
inline constexpr Phrase kReadyFirst{"the task from line {0} is ready before that from line {1}",
                                    "第 {0} 行的任务比第 {1} 行的先就绪"};
inline constexpr Phrase kReadyLater{"the task from line {0} is ready after that from line {1}",
                                    "第 {0} 行的任务比第 {1} 行的后就绪"};
inline constexpr Phrase kFrameFirst{"the frame for line {0} comes before the task from line {1}",
                                    "第 {0} 行请求的帧先于第 {1} 行的任务到来"};
inline constexpr Phrase kFrameLater{"the frame for line {0} comes after the task from line {1}",
                                    "第 {0} 行请求的帧晚于第 {1} 行的任务到来"};
inline constexpr Phrase kBeforePage{"the task from line {0} is ready before the page's next event",
                                    "第 {0} 行的任务先于页面的下一个事件就绪"};
inline constexpr Phrase kAfterPage{"the page's next event comes before the task from line {0}",
                                   "页面的下一个事件先于第 {0} 行的任务到来"};
inline constexpr Phrase kParserPauses{"the parser pauses after the script", "解析器在脚本之后暂停"};
inline constexpr Phrase kParserGoesOn{"the parser goes straight on after the script", "解析器在脚本之后直接继续"};
inline constexpr Phrase kBroadcastAtOnce{"the broadcast of line {0} arrives at once", "第 {0} 行的广播立即送达"};
inline constexpr Phrase kBroadcastLater{"the broadcast of line {0} takes a moment", "第 {0} 行的广播稍后才送达"};
inline constexpr Phrase kPortFirst{"the message of line {0} is delivered before that of line {1}",
                                   "第 {0} 行的消息先于第 {1} 行的消息送达"};
inline constexpr Phrase kPortLater{"the message of line {1} is delivered before that of line {0}",
                                   "第 {1} 行的消息先于第 {0} 行的消息送达"};
inline constexpr Phrase kRejectionFirst{"the rejection of line {0} is reported before the waiting tasks run",
                                        "第 {0} 行的拒绝在等待中的任务之前报告"};
inline constexpr Phrase kRejectionLater{"the rejection of line {0} is reported after the waiting tasks have run",
                                        "第 {0} 行的拒绝在等待中的任务之后报告"};
inline constexpr Phrase kRequestSucceeds{"the request of line {0} is answered", "第 {0} 行的请求得到响应"};
inline constexpr Phrase kRequestFails{"the request of line {0} fails", "第 {0} 行的请求失败"};

// Remarks.
inline constexpr Phrase kClamped{"this timer is nested {0} deep, so {1} makes it wait at least 4 ms",
                                 "这个定时器嵌套了 {0} 层，因此 {1} 让它至少等待 4 毫秒"};
inline constexpr Phrase kStackIsEmpty{"the stack is empty after this callback, so microtasks run before the next one",
                                      "这个回调结束后调用栈为空，因此微任务先于下一个回调运行"};

// Diagnostics.
inline constexpr Phrase kAssumedElement{"no markup defines `{0}`, so it is assumed to be an empty element in {1}",
                                        "没有任何标记定义 `{0}`，因此假定它是 {1} 中的一个空元素"};
inline constexpr Phrase kAssumedElementHelp{"put the snippet and its markup in an .html file",
                                            "请把代码片段和它的标记放进一个 .html 文件"};
inline constexpr Phrase kNothingToClick{"no element matches `{0}`, so there is nothing to click",
                                        "没有元素匹配 `{0}`，因此无法点击"};
inline constexpr Phrase kEventNeverFired{"the browser's own `{0}` events are not modelled; none is assumed to come",
                                         "尚未模拟浏览器自己触发的 `{0}` 事件；假定它不会发生"};
inline constexpr Phrase kLayoutAssumed{
    "layout is not modelled; only its own inline style is assumed to resize, show or hide this element",
    "尚未模拟布局；假定只有它自己的内联样式会改变这个元素的大小或可见性"};
inline constexpr Phrase kStorageAssumed{"the storage is assumed to start empty", "假定存储一开始是空的"};
inline constexpr Phrase kScriptElsewhere{"the script at `{0}` is not read: only files in the page's folder are",
                                         "不会读取 `{0}` 处的脚本：只读取页面所在文件夹中的文件"};
inline constexpr Phrase kUnknownCode{"the text of this script is not known", "这个脚本的文本是未知的"};
inline constexpr Phrase kNavigation{"this leaves the page, which is not modelled", "这会离开当前页面，尚未模拟"};
inline constexpr Phrase kNavigationHelp{"call event.preventDefault()", "请调用 event.preventDefault()"};
inline constexpr Phrase kSelector{"the selector `{0}` is not modelled", "尚未模拟选择器 `{0}`"};

}  // namespace loopcast::messages::browser
