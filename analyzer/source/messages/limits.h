#pragma once

// Each names a limit of docs/limits.md, or says what lifts it.

#include "source/text.h"

namespace loopcast::messages::limits {

// Source text
inline constexpr Phrase kSourceTooLong{"the source is larger than the limit of {0} MB", "源码超过了 {0} MB 的上限"};
inline constexpr Phrase kTooManyTokens{"the source is larger than the limit of {0} words and signs",
                                       "源码超过了 {0} 个单词和符号的上限"};
inline constexpr Phrase kTooDeep{"the code is nested deeper than the limit of {0} brackets, or a chain of {1} links",
                                 "代码嵌套太深（上限是 {0} 层括号，或 {1} 节的链）"};
inline constexpr Phrase kTooAmbiguous{"too many places here can be read in two ways", "有歧义的写法太多"};
inline constexpr Phrase kBrokenMarkup{"this markup has too many errors or unclosed tags to read",
                                      "这段标记的错误或未闭合的标签太多，无法读取"};
inline constexpr Phrase kRegExpTooLarge{"this regular expression is too large or nested too deeply",
                                        "这个正则表达式太大，或者嵌套太深"};

// One run
inline constexpr Phrase kTooManySteps{"stopped at the limit of {0} steps", "执行步数达到 {0} 的上限，已停止"};
inline constexpr Phrase kTooManyForks{"stopped at the limit of {0} tests of unknown values in one run",
                                      "一次运行中对未知值的判断超过 {0} 次，已停止"};
inline constexpr Phrase kTooManyBacktracks{"the regular expression {0} backtracks more than the limit of {1} times",
                                           "正则表达式 {0} 的回溯超过了 {1} 次的上限"};
inline constexpr Phrase kTooMuchMemory{"stopped at the limit of {0} MB of heap memory",
                                       "堆内存达到 {0} MB 的上限，已停止"};
inline constexpr Phrase kStringTooLong{"this string would be longer than the limit of {0} characters",
                                       "这个字符串会超过 {0} 个字符的上限"};
inline constexpr Phrase kBigIntTooLarge{"this BigInt would be larger than the limit of {0} bits",
                                        "这个 BigInt 会超过 {0} 位的上限"};
inline constexpr Phrase kBufferTooLong{"this ArrayBuffer would be larger than the limit of 2 GB",
                                       "这个 ArrayBuffer 会超过 2 GB 的上限"};
inline constexpr Phrase kTooManyLines{"stopped at the limit of {0} printed lines", "输出达到 {0} 行的上限，已停止"};
inline constexpr Phrase kTooMuchText{"stopped at the limit of {0} bytes of printed text",
                                     "输出的文字达到 {0} 字节的上限，已停止"};
inline constexpr Phrase kOutOfMemory{"the machine has run out of memory; pass a smaller `--max-memory`",
                                     "机器的内存已经用完，请调小 `--max-memory`"};

// What lifts them
inline constexpr Phrase kLiftedBy{"pass a larger `{0}`, or `{0} 0` to lift this limit",
                                  "可以调大 `{0}`，或者使用 `{0} 0` 取消此限制"};
inline constexpr Phrase kLiftedOnlyByZero{"pass `{0} 0` to lift this limit", "使用 `{0} 0` 可取消此限制"};
inline constexpr Phrase kFixedByStack{
    "no flag lifts this limit, which protects the stack; move inner parts into variables",
    "这个上限用于保护栈，无法通过选项取消；请把内层的部分放进变量"};
inline constexpr Phrase kAddSemicolons{"no flag lifts this limit; add semicolons",
                                       "这个上限无法通过选项取消；请补上分号"};
inline constexpr Phrase kFixed{"no flag lifts this limit", "这个上限无法通过选项取消"};

}  // namespace loopcast::messages::limits
