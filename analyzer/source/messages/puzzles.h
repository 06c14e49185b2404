#pragma once

// Generated programs and quizzes.

#include "source/text.h"

namespace loopcast::messages::puzzles {

inline constexpr Phrase kGenerateHelp{"Print a random asynchronous program", "随机生成一段异步代码"};
inline constexpr Phrase kSeedHelp{"The same seed gives the same program", "种子相同，生成的代码就相同"};
inline constexpr Phrase kLevelHelp{"From simple to hard", "难度，由易到难"};
inline constexpr Phrase kCountHelp{"This many programs, from consecutive seeds", "用连续的种子生成这么多段代码"};
inline constexpr Phrase kSteadyHelp{"Leave out everything that races", "不使用会产生竞争的写法"};
inline constexpr Phrase kDropHelp{"Leave out statement N, counted from 0; repeatable",
                                  "去掉第 N 条语句（从 0 数起），可多次使用"};
inline constexpr Phrase kTakesNoSnippet{"`generate` takes no file and no code", "`generate` 不接受文件或代码"};
inline constexpr Phrase kTooManyPrograms{"--count can be at most {0}", "--count 最大为 {0}"};

inline constexpr Phrase kQuizHelp{"A puzzle to answer, then the explanation of the first mistake",
                                  "出一道题，并讲解答案中的第一处错误"};
inline constexpr Phrase kYourAnswerHelp{
    "Your answer, such as 'a, b, c'; without it, a line is read from standard input",
    "你的答案，例如 'a, b, c'；省略时从标准输入读取一行"};
inline constexpr Phrase kOnlyGenerated{"--seed and --level are for a generated puzzle, not for a given one",
                                       "--seed 和 --level 只用于自动生成的题目，不能和文件或代码一起使用"};
inline constexpr Phrase kAnswerNeedsSeed{"--answer needs a file or --seed, to say which puzzle it answers",
                                         "--answer 需要和文件或 --seed 一起使用，以确定回答的是哪道题"};
inline constexpr Phrase kOneRuntime{"a quiz is about one runtime", "每次只能针对一个运行时出题"};
inline constexpr Phrase kInputIsTaken{"the puzzle comes from standard input, so the answer needs --answer",
                                      "题目来自标准输入，所以答案要用 --answer 给出"};
inline constexpr Phrase kNoPuzzleFound{"this seed gives no puzzle with a single order",
                                       "用这个种子没有生成只有一种输出顺序的题目"};
inline constexpr Phrase kWhatDoesItPrint{"What does this print on {0}?", "这段代码在 {0} 上会输出什么？"};
inline constexpr Phrase kWhatDoesPuzzlePrint{"What does this print? (--level {0} --seed {1})",
                                             "这段代码会输出什么？（--level {0} --seed {1}）"};
inline constexpr Phrase kPrompt{"Your answer, with commas between the lines: ", "你的答案（各行之间用逗号隔开）："};
inline constexpr Phrase kNoAnswer{"no answer was given", "没有给出答案"};

}  // namespace loopcast::messages::puzzles
