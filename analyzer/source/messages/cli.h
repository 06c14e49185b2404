#pragma once

// The command line: help, bad usage, and files that cannot be read.

#include "source/text.h"

namespace loopcast::messages::cli {

// Labels of diagnostics
inline constexpr Phrase kError{"error: ", "错误："};
inline constexpr Phrase kWarning{"warning: ", "警告："};
inline constexpr Phrase kNote{"note: ", "说明："};
inline constexpr Phrase kHelp{"help: ", "建议："};

// Help
inline constexpr Phrase kAbout{
    "loopcast says what a JavaScript snippet prints, in which order and why, without running it.",
    "loopcast 不运行代码，就能说出一段 JavaScript 会输出什么、顺序如何、原因是什么。"};
inline constexpr Phrase kUsageHeading{"Usage (FILE may be - for standard input):",
                                      "用法（FILE 写成 - 表示标准输入）："};
inline constexpr Phrase kFlagsHeading{"Flags:", "选项："};
inline constexpr Phrase kExitCodes{
    "Exit codes: 0 answered, 1 a stated answer is wrong, 2 bad usage or input, 3 the answer is incomplete.",
    "退出码：0 已给出结果，1 所写的答案有误，2 用法或输入有误，3 结果不完整。"};

inline constexpr Phrase kPredictHelp{"The predicted log, each line with its place and queue",
                                     "预测输出，并标出每一行的位置和所属队列"};
inline constexpr Phrase kExplainHelp{"The run step by step, with the stack and every queue",
                                     "逐步讲解运行过程，列出调用栈和各个队列"};
inline constexpr Phrase kWhyHelp{"Why A is printed before B; each is printed text, or :LINE",
                                 "为什么 A 先于 B 输出；A 和 B 可以是输出的文字，或 :行号"};
inline constexpr Phrase kCompareHelp{"Runtimes grouped by what they print, with the causes",
                                     "按输出给运行时分组，并说明差异的原因"};
inline constexpr Phrase kRuntimesHelp{"The runtimes and their quirks", "列出各个运行时及其行为差异"};

inline constexpr Phrase kEvalHelp{"Analyse CODE in place of a file", "直接分析 CODE，不读文件"};
inline constexpr Phrase kRuntimeHelp{"node20, chrome, node10.16.3, all, ... (default: by the names used)",
                                     "node20、chrome、node10.16.3、all 等（默认根据用到的名字选择）"};
inline constexpr Phrase kAwaitHelp{"Override the runtime's await", "改用指定的 await 实现"};
inline constexpr Phrase kModuleHelp{"How to load it (default: by extension, then by syntax)",
                                    "加载方式（默认先看扩展名，再看语法）"};
inline constexpr Phrase kClickHelp{"A real click after the page loads; repeatable", "页面加载后由用户点击；可以重复"};
inline constexpr Phrase kAssumeDefinedHelp{"Treat undefined names as unknown values", "把未定义的名字当作未知的值"};
inline constexpr Phrase kMaxStepsHelp{"Budget of calls, loop rounds and jobs per run; 0 lifts it",
                                      "每次运行的调用、循环和任务总数上限；0 表示不限"};
inline constexpr Phrase kMaxMemoryHelp{"Budget of memory, which bounds source, strings and BigInts too; 0 lifts it",
                                       "内存上限，也决定源码、字符串和 BigInt 的大小上限；0 表示不限"};
inline constexpr Phrase kMaxLinesHelp{"Budget of printed lines per run; 0 lifts it",
                                      "每次运行最多输出多少行；0 表示不限"};
inline constexpr Phrase kMaxOrdersHelp{"Budget of orders; 0 lifts it", "最多找多少种顺序；0 表示不限"};
inline constexpr Phrase kStallsHelp{"How often a loaded machine may stall in one run",
                                    "机器繁忙时，每次运行最多卡顿几次"};
inline constexpr Phrase kStallMsHelp{"How many milliseconds one stall may take", "每次卡顿最长多少毫秒"};
inline constexpr Phrase kJsonHelp{"JSON Lines, for programs", "输出 JSON Lines，供程序读取"};
inline constexpr Phrase kLangHelp{"Language (default: from the locale)", "语言（默认跟随系统设置）"};
inline constexpr Phrase kVerboseHelp{"Log the work done to standard error", "把分析过程记录到标准错误"};
inline constexpr Phrase kVersionHelp{"Print the version", "显示版本"};
inline constexpr Phrase kHelpHelp{"Print this help; after a command, that command's",
                                  "显示帮助；跟在命令后面则显示该命令的帮助"};
inline constexpr Phrase kPlainHelp{"Only the standard output of the first order", "只输出第一种顺序写到标准输出的内容"};
inline constexpr Phrase kAllOrdersHelp{"Show every order, also the rare ones", "显示全部顺序，包括少见的"};
inline constexpr Phrase kOrderHelp{"Which order, counting from 1", "选择第几种顺序，从 1 开始"};
inline constexpr Phrase kFormatHelp{"How to write it (default: text)", "输出格式（默认是 text）"};

// Bad usage
inline constexpr Phrase kSeeHelp{"run `{0} --help`", "运行 `{0} --help` 查看用法"};
inline constexpr Phrase kUnknownFlag{"there is no flag {0} here", "这里没有 {0} 这个选项"};
inline constexpr Phrase kNeedsNumber{"{0} takes a whole number, not '{1}'", "{0} 需要一个非负整数，而不是“{1}”"};
inline constexpr Phrase kNeedsChoice{"{0} takes one of {1}, not '{2}'", "{0} 只能是 {1} 之一，而不是“{2}”"};
inline constexpr Phrase kExcludes{"{0} and {1} do not go together", "{0} 和 {1} 不能同时使用"};
inline constexpr Phrase kNoInput{"name a file, or - for standard input, or give code with -e",
                                 "请指定文件，或用 - 表示标准输入，或用 -e 直接给出代码"};
inline constexpr Phrase kWrongOperands{"this command is used as `loopcast {0} {1}`",
                                       "这个命令的用法是 `loopcast {0} {1}`"};
inline constexpr Phrase kUnknownRuntime{"there is no runtime '{0}'", "没有“{0}”这个运行时"};
inline constexpr Phrase kKnownRuntimes{"use {0}, node, all, or a full version such as node10.16.3",
                                       "可以用 {0}、node、all，或 node10.16.3 这样的完整版本号"};
inline constexpr Phrase kNoSuchOrder{"there is no order {0}: on {1} they go from 1 to {2}",
                                     "没有顺序 {0}：{1} 上的顺序编号是 1 到 {2}"};

// Files
inline constexpr Phrase kNoSuchFile{"there is no such file", "找不到这个文件"};
inline constexpr Phrase kCannotRead{"the file cannot be read: {0}", "无法读取文件：{0}"};
inline constexpr Phrase kIsFolder{"this is a folder, not a file", "这是文件夹，不是文件"};
inline constexpr Phrase kNotAFile{"this is not a regular file", "这不是普通文件"};
inline constexpr Phrase kOutsideFolder{"it lies outside the snippet's folder", "它不在这段代码所在的文件夹里"};
inline constexpr Phrase kCannotWrite{"the output cannot be written", "无法写出结果"};

// `runtimes`
inline constexpr Phrase kRuntimeColumn{"Runtime", "运行时"};
inline constexpr Phrase kVersionColumn{"Version", "版本"};
inline constexpr Phrase kCoversColumn{"Covers", "适用范围"};
inline constexpr Phrase kFromVersion{"{0} {1} and later", "{0} {1} 及以上"};
inline constexpr Phrase kOneVersion{"{0} {1}", "{0} {1}"};
inline constexpr Phrase kVersionRange{"{0} {1} to {2}", "{0} {1} 至 {2}"};
inline constexpr Phrase kQuirkValue{"{0}: {1}", "{0}：{1}"};

}  // namespace loopcast::messages::cli
