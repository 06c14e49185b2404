#pragma once

// Verdicts on stated answers, and the check command.

#include "source/text.h"

namespace loopcast::messages::check {

// Verdicts
inline constexpr Phrase kRight{"right", "正确"};
inline constexpr Phrase kRightOnSome{"right only on certain runtimes", "仅在部分运行时上正确"};
inline constexpr Phrase kPossible{"one of several possible orders", "是多种可能的顺序之一"};
inline constexpr Phrase kWrong{"wrong", "错误"};
inline constexpr Phrase kNoAnswer{"no answer found", "未找到答案"};
inline constexpr Phrase kNotJudged{"cannot be judged", "无法判定"};
inline constexpr Phrase kWithSummary{"{0}: {1}", "{0}：{1}"};

inline constexpr Phrase kAsFarAsItGoes{"for the lines that it states", "仅就它写出的那些行而言"};
inline constexpr Phrase kOnRuntime{"on {0}, {1}", "在 {0} 上，{1}"};
inline constexpr Phrase kOrderOf{"order {0} of {1} on {2}", "{2} 上 {1} 种顺序中的第 {0} 种"};
inline constexpr Phrase kNeeds{"it comes out if {0}", "出现条件：{0}"};
inline constexpr Phrase kIsRare{"it needs a loaded machine", "只有机器繁忙时才会出现"};
inline constexpr Phrase kRareOthers{"a loaded machine can print another order", "机器繁忙时可能出现其他顺序"};
inline constexpr Phrase kNoneOfOrders{"it is none of the {0} possible orders; this is the closest",
                                      "它不是 {0} 种可能顺序中的任何一种，这里比较的是最接近的一种"};
inline constexpr Phrase kRightElsewhere{"it is right on {0}", "它在 {0} 上是正确的"};

// Mistakes
inline constexpr Phrase kOtherLine{"line {0} of the output is {1}, not {2}", "输出的第 {0} 行是{1}，而不是{2}"};
inline constexpr Phrase kOtherValue{"this call prints {0}, not {1}", "这次调用输出的是{0}，而不是{1}"};
inline constexpr Phrase kMissingLine{"it leaves out line {0} of the output, {1}", "漏掉了输出的第 {0} 行{1}"};
inline constexpr Phrase kExtraLine{"the output ends before {0}", "输出到{0}之前就结束了"};
inline constexpr Phrase kNotPrintedThere{"{0} is not printed there or later; {1} comes from the call at {2}",
                                         "此处及之后都不会输出{0}；{1}来自 {2} 处的调用"};
inline constexpr Phrase kRightOption{"the right option is {0}", "正确的选项是 {0}"};

// Obstacles
inline constexpr Phrase kIncomplete{"the prediction is incomplete", "预测不完整"};
inline constexpr Phrase kUsesOtherCode{"the snippet needs code that is not in it", "这段代码依赖其他地方的代码"};
inline constexpr Phrase kPrintsNothing{"the snippet prints nothing by itself", "这段代码本身没有任何输出"};
inline constexpr Phrase kDoesNotParse{"the snippet cannot be parsed", "这段代码无法解析"};
inline constexpr Phrase kParaphrase{"the answer paraphrases the output, or gives only part of it",
                                    "答案只是转述了输出，或只写了一部分"};
inline constexpr Phrase kAtPlace{"{0} (at {1})", "{0}（位于 {1}）"};

// The command
inline constexpr Phrase kHelp{"Say whether the answers stated in files and folders are right",
                              "检查文件和文件夹中写明的答案是否正确"};
inline constexpr Phrase kAnswerHelp{"Check this answer, such as 'a, b, c', in place of the stated ones",
                                    "检查这个答案（如 'a, b, c'），而不是文件中写明的答案"};
inline constexpr Phrase kFixHelp{"Rewrite wrong answers in place", "就地改写错误的答案"};
inline constexpr Phrase kFormatHelp{"Write text, or annotations for GitHub Actions",
                                    "输出文本，或 GitHub Actions 注解"};
inline constexpr Phrase kFixNeedsFiles{
    "--fix rewrites the answers stated in files, so it does not go with --answer, -e or -",
    "--fix 改写的是文件中写明的答案，不能与 --answer、-e 或 - 同用"};
inline constexpr Phrase kOneFormat{"--json and --format do not go together", "--json 不能与 --format 同用"};
inline constexpr Phrase kEmptyAnswer{"--answer is empty", "--answer 为空"};
inline constexpr Phrase kAnswerNeedsOneSnippet{"--answer is for one snippet, and this holds several",
                                               "--answer 只针对一段代码，而这里有多段"};
inline constexpr Phrase kFixed{"fixed", "已修正"};
inline constexpr Phrase kNotFixed{"Not fixed: that needs one possible order, and an answer whose form can hold it.",
                                  "未修正：只有顺序唯一、且原答案的写法容得下正确输出时才会改写。"};
inline constexpr Phrase kCannotRewrite{"cannot rewrite the file: {0}", "无法改写文件：{0}"};
inline constexpr Phrase kChangedMeanwhile{"it has changed since it was read", "读取之后它已被修改"};
inline constexpr Phrase kTotals{"Files: {0}. Snippets: {1}.", "文件 {0} 个，代码 {1} 段。"};

}  // namespace loopcast::messages::check
