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

// A phrase that a page's script asks for by name.
struct Word {
  std::string_view name;
  Phrase phrase;
};

inline constexpr Word kWords[] = {
    // Panels
    {"source", {"Source", "源码"}},
    {"console", {"Console", "控制台"}},
    {"stack", {"Call stack", "调用栈"}},
    {"queues", {"Queues", "队列"}},
    {"promises", {"Promises", "Promise"}},
    {"loop", {"Event loop", "事件循环"}},
    {"clock", {"The clock in a usual run, when this phase began", "通常情况下，这一阶段开始时的时间"}},
    {"milliseconds", {"{0} ms", "{0} 毫秒"}},
    {"empty", {"empty", "空"}},
    {"noneYet", {"none yet", "还没有"}},
    {"more", {"{0} more", "另外 {0} 个"}},
    {"hidden", {"hidden: it runs none of your code", "隐藏的微任务：不执行你写的代码"}},
    {"pending", {"pending", "待定"}},
    {"fulfilled", {"fulfilled", "已兑现"}},
    {"rejected", {"rejected", "已拒绝"}},
    {"stepOf", {"Step {0} of {1}", "第 {0} 步，共 {1} 步"}},
    {"end", {"End", "结束"}},
    {"jumpToLine", {"Click a line to jump to it", "点击某一行可跳到那一刻"}},

    // The loop's phases
    {"phase.script", {"script", "脚本"}},
    {"phase.timer", {"timers", "定时器"}},
    {"phase.poll", {"poll", "轮询"}},
    {"phase.immediate", {"check", "检查"}},
    {"phase.close", {"close", "关闭"}},
    {"phase.task", {"task", "宏任务"}},
    {"phase.frame", {"render", "渲染"}},
    {"phase.idle", {"idle", "空闲"}},
    {"phase.exit", {"exit", "退出"}},

    // Controls
    {"runtime", {"Runtime", "运行时"}},
    {"order", {"Order", "顺序"}},
    {"first", {"To the start (Home)", "回到开头（Home）"}},
    {"back", {"Back (←; with Shift, a whole step)", "后退（←；按住 Shift 退一整步）"}},
    {"play", {"Play (Space)", "播放（空格）"}},
    {"pause", {"Pause (Space)", "暂停（空格）"}},
    {"forward", {"Forward (→; with Shift, a whole step)", "前进（→；按住 Shift 进一整步）"}},
    {"last", {"To the end (End)", "跳到结尾（End）"}},
    {"position", {"Position in the run", "运行进度"}},
    {"speed", {"Speed", "速度"}},
    {"theme", {"Light or dark", "切换浅色或深色"}},
    {"otherLanguage", {"中文", "English"}},

    // Differences
    {"sameAs", {"Prints the same as {0}", "输出与 {0} 相同"}},
    {"differsFrom", {"Differs from {0}", "与 {0} 不同"}},
    {"notCompared", {"No full answer", "没有完整的结果"}},
    {"firstOrder", {"order 1", "顺序 1"}},
    {"toDifference", {"Go to the difference", "跳到不同之处"}},
    {"leftOut",
     {"Left out for size. Write a page with --runtime and --order",
      "因篇幅未收录，可用 --runtime 和 --order 另行生成"}},
};

}  // namespace loopcast::messages::page
