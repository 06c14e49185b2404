#pragma once

// The stepper page, and the command that writes it.

#include "source/text.h"

namespace loopcast::messages::page {

// The command
inline constexpr Phrase kViewHelp{"One offline page that steps through the run",
                                  "生成一个可离线使用的网页，逐步演示运行过程"};
inline constexpr Phrase kOutputHelp{"Where to write the page; - is standard output",
                                    "网页写到哪个文件；- 表示标准输出"};
inline constexpr Phrase kSnippetHelp{"Which snippet of a Markdown file (default: 1)",
                                     "Markdown 文件中的第几段代码（默认：1）"};
inline constexpr Phrase kNeedsOutput{"say where the page goes", "请指定网页写到哪里"};
inline constexpr Phrase kAddOutput{"add `-o page.html`, or `-o -` for standard output",
                                   "加上 `-o page.html`；写到标准输出则用 `-o -`"};
inline constexpr Phrase kOneInput{"a page shows one snippet, so give one file",
                                  "一个网页只演示一段代码，请只给一个文件"};
inline constexpr Phrase kNoSuchSnippet{"there is no snippet {0}: the file has {1}",
                                       "没有第 {0} 段代码：文件里共有 {1} 段"};
inline constexpr Phrase kFirstSnippet{"the page shows the first of {0} snippets; --snippet N picks another",
                                      "文件里有 {0} 段代码，网页演示的是第一段；可用 --snippet N 选择"};
inline constexpr Phrase kCannotWritePage{"cannot write {0}: {1}", "无法写入 {0}：{1}"};
inline constexpr Phrase kIsTheSnippet{"it is the code that the page is about", "它正是要演示的代码"};
inline constexpr Phrase kOtherName{"give -o another name, in a folder that you can write to",
                                   "请给 -o 换一个文件名，所在目录须可写"};

// Panels
inline constexpr Phrase kSource{"Source", "源码"};
inline constexpr Phrase kConsole{"Console", "控制台"};
inline constexpr Phrase kStack{"Call stack", "调用栈"};
inline constexpr Phrase kQueues{"Queues", "队列"};
inline constexpr Phrase kPromises{"Promises", "Promise"};
inline constexpr Phrase kLoop{"Event loop", "事件循环"};
inline constexpr Phrase kClock{"The clock in a usual run, when this phase began", "通常情况下，这一阶段开始时的时间"};
inline constexpr Phrase kMilliseconds{"{0} ms", "{0} 毫秒"};
inline constexpr Phrase kEmpty{"empty", "空"};
inline constexpr Phrase kNoneYet{"none yet", "还没有"};
inline constexpr Phrase kMore{"{0} more", "另外 {0} 个"};
inline constexpr Phrase kHidden{"hidden: it runs none of your code", "隐藏的微任务：不执行你写的代码"};
inline constexpr Phrase kPending{"pending", "待定"};
inline constexpr Phrase kFulfilled{"fulfilled", "已兑现"};
inline constexpr Phrase kRejected{"rejected", "已拒绝"};
inline constexpr Phrase kStepOf{"Step {0} of {1}", "第 {0} 步，共 {1} 步"};
inline constexpr Phrase kEnd{"End", "结束"};
inline constexpr Phrase kJumpToLine{"Click a line to jump to it", "点击某一行可跳到那一刻"};

// The loop's phases
inline constexpr Phrase kScriptPhase{"script", "脚本"};
inline constexpr Phrase kTimerPhase{"timers", "定时器"};
inline constexpr Phrase kPollPhase{"poll", "轮询"};
inline constexpr Phrase kCheckPhase{"check", "检查"};
inline constexpr Phrase kClosePhase{"close", "关闭"};
inline constexpr Phrase kTaskPhase{"task", "宏任务"};
inline constexpr Phrase kFramePhase{"render", "渲染"};
inline constexpr Phrase kIdlePhase{"idle", "空闲"};
inline constexpr Phrase kExitPhase{"exit", "退出"};

// Controls
inline constexpr Phrase kRuntime{"Runtime", "运行时"};
inline constexpr Phrase kOrder{"Order", "顺序"};
inline constexpr Phrase kFirst{"To the start (Home)", "回到开头（Home）"};
inline constexpr Phrase kBack{"Back (←; with Shift, a whole step)", "后退（←；按住 Shift 退一整步）"};
inline constexpr Phrase kPlay{"Play (Space)", "播放（空格）"};
inline constexpr Phrase kPause{"Pause (Space)", "暂停（空格）"};
inline constexpr Phrase kForward{"Forward (→; with Shift, a whole step)", "前进（→；按住 Shift 进一整步）"};
inline constexpr Phrase kLast{"To the end (End)", "跳到结尾（End）"};
inline constexpr Phrase kPosition{"Position in the run", "运行进度"};
inline constexpr Phrase kSpeed{"Speed", "速度"};
inline constexpr Phrase kTheme{"Light or dark", "切换浅色或深色"};
inline constexpr Phrase kOtherLanguage{"中文", "English"};

// Differences
inline constexpr Phrase kSameAs{"Prints the same as {0}", "输出与 {0} 相同"};
inline constexpr Phrase kDiffersFrom{"Differs from {0}", "与 {0} 不同"};
inline constexpr Phrase kNotCompared{"No full answer", "没有完整的结果"};
inline constexpr Phrase kFirstOrder{"order 1", "顺序 1"};
inline constexpr Phrase kToDifference{"Go to the difference", "跳到不同之处"};
inline constexpr Phrase kLeftOut{"Left out for size. Write a page with --runtime and --order",
                                 "因篇幅未收录，可用 --runtime 和 --order 另行生成"};

}  // namespace loopcast::messages::page
