#pragma once

// The man page and the shell completions.

#include "source/text.h"

namespace loopcast::messages::manual {

inline constexpr Phrase kCompletionsHelp{"The completion script for bash, zsh or fish",
                                         "输出 bash、zsh 或 fish 的命令补全脚本"};
inline constexpr Phrase kManHelp{"The man page, as roff", "输出 roff 格式的 man 手册"};
inline constexpr Phrase kNameOneShell{"name one shell: bash, zsh or fish", "请指定一种 shell：bash、zsh 或 fish"};
inline constexpr Phrase kNoOperands{"this command takes no operands", "这个命令不需要其他参数"};

inline constexpr Phrase kTagline{"predict what a JavaScript snippet prints, and explain why",
                                 "预测一段 JavaScript 的输出，并解释原因"};
inline constexpr Phrase kName{"NAME", "名称"};
inline constexpr Phrase kSynopsis{"SYNOPSIS", "概要"};
inline constexpr Phrase kDescription{"DESCRIPTION", "说明"};
inline constexpr Phrase kCommands{"COMMANDS", "命令"};
inline constexpr Phrase kOptions{"OPTIONS", "选项"};
inline constexpr Phrase kExitStatus{"EXIT STATUS", "退出状态"};
inline constexpr Phrase kEnvironment{"ENVIRONMENT", "环境变量"};
inline constexpr Phrase kSeeAlso{"SEE ALSO", "参见"};
inline constexpr Phrase kVariables{"LC_ALL, LC_MESSAGES and LANG choose the language. NO_COLOR turns colour off.",
                                   "LC_ALL、LC_MESSAGES 和 LANG 决定使用的语言。NO_COLOR 可关闭颜色。"};
inline constexpr Phrase kFullManual{
    "The full manual and the JSON Schemas are in share/doc/loopcast, under the prefix of the installation.",
    "完整的手册和 JSON Schema 位于安装目录下的 share/doc/loopcast。"};

}  // namespace loopcast::messages::manual
