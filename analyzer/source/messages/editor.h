#pragma once

// What the language server says.

#include "source/text.h"

namespace loopcast::messages::editor {

inline constexpr Phrase kLspHelp{"Serve an editor, on standard input and output",
                                 "通过标准输入输出为编辑器提供语言服务"};
inline constexpr Phrase kStdioHelp{"Changes nothing; some editors pass it", "没有作用；有些编辑器会传入这个参数"};

// Hints
inline constexpr Phrase kPlace{"#{0}", "#{0}"};
inline constexpr Phrase kNever{"never", "不会输出"};
inline constexpr Phrase kRarely{"rarely", "极少输出"};
inline constexpr Phrase kOr{"{0} or {1}", "{0} 或 {1}"};
inline constexpr Phrase kBetween{"between #{0} and #{1}", "#{0} 到 #{1} 之间"};
inline constexpr Phrase kAndUpTo{"{0} … #{1}", "{0} … #{1}"};
inline constexpr Phrase kAndOn{"{0} …", "{0} …"};
inline constexpr Phrase kUnsure{"{0}?", "{0}？"};
inline constexpr Phrase kStale{"From before the latest edit", "这是最近一次修改之前的结果"};

// Hovers
inline constexpr Phrase kNeverReached{"No run gets this call to print.", "任何一次运行都不会让这个调用产生输出。"};
inline constexpr Phrase kRunsIn{"Runs in: {0}", "运行于：{0}"};
inline constexpr Phrase kWhyBefore{"Why before {0}:", "为什么先于{0}："};
inline constexpr Phrase kWhyAfter{"Why after {0}:", "为什么晚于{0}："};
inline constexpr Phrase kInOrder{"{0}: {1}", "{0}：{1}"};

// Diagnostics
inline constexpr Phrase kRace{"race: from {0} on, the output can differ from run to run",
                              "竞态：从{0}开始，每次运行的输出可能不同"};
inline constexpr Phrase kOtherOrderIf{"There is another order if {0}.", "如果{0}，就会出现另一种顺序。"};
inline constexpr Phrase kUnhandled{"unhandled rejection: {0}", "未处理的拒绝：{0}"};

// Actions
inline constexpr Phrase kRewrite{"Rewrite async/await to promise form", "把 async/await 改写成 Promise 形式"};
inline constexpr Phrase kRewriteWithoutTypes{"Rewrite async/await to promise form, dropping the types",
                                             "把 async/await 改写成 Promise 形式（会去掉类型）"};
inline constexpr Phrase kInsertAnswer{"Insert the answer", "插入答案"};
inline constexpr Phrase kFixAnswer{"Fix the answer", "改正答案"};
inline constexpr Phrase kOpenStepper{"Open the stepper", "打开单步演示"};
inline constexpr Phrase kOutputLabel{"Output:", "输出："};
inline constexpr Phrase kNothingToStep{"there is no snippet here that can be stepped through",
                                       "这里没有可以单步演示的代码"};
inline constexpr Phrase kCannotWritePage{"cannot write the stepper's page: {0}", "无法写入单步演示页面：{0}"};
inline constexpr Phrase kOpenPage{"Open {0} in a browser.", "请在浏览器中打开 {0}。"};

// The protocol
inline constexpr Phrase kUnreadable{"a message is a Content-Length header, a blank line, and up to 64 MiB of JSON",
                                    "一条消息应由 Content-Length 头、一个空行和不超过 64 MiB 的 JSON 组成"};
inline constexpr Phrase kNotARequest{"a request is an object with a method, and a string or an integer as its id",
                                     "请求应是带有 method 的对象，id 应为字符串或整数"};
inline constexpr Phrase kOutOfTurn{"'{0}' is out of turn: initialize comes first and once, and shutdown last",
                                   "现在不能调用“{0}”：initialize 必须最先调用且只调用一次，shutdown 必须最后调用"};
inline constexpr Phrase kNoSuchMethod{"loopcast does not serve '{0}'", "loopcast 不支持“{0}”"};
inline constexpr Phrase kBadParams{"a parameter of '{0}' is missing or of the wrong type", "“{0}”的参数缺失或类型不对"};
inline constexpr Phrase kNoSuchRuntime{"loopcast has no runtime '{0}', so it uses the default; see `loopcast runtimes`",
                                       "loopcast 没有“{0}”这个运行时，将使用默认值；详见 `loopcast runtimes`"};

}  // namespace loopcast::messages::editor
