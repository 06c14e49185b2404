#pragma once

// The flags that every command takes.

#include <array>

#include "cli/command.h"
#include "source/messages/cli.h"

namespace loopcast::cli::flags {

using enum Flag::Takes;
namespace help = messages::cli;

inline constexpr Flag kEval{"-e,--eval", kText, "CODE", help::kEvalHelp};
inline constexpr Flag kRuntime{"--runtime", kText, "R[,R]", help::kRuntimeHelp};
inline constexpr Flag kAwait{"--await", kChoice, "modern|legacy|safari|node8", help::kAwaitHelp};
inline constexpr Flag kModule{"--module", kChoice, "commonjs|esm", help::kModuleHelp};
inline constexpr Flag kClick{"--click", kText, "SELECTOR", help::kClickHelp};
inline constexpr Flag kAssumeDefined{"--assume-defined", kNothing, "", help::kAssumeDefinedHelp};
inline constexpr Flag kMaxSteps{"--max-steps", kNumber, "N", help::kMaxStepsHelp};
inline constexpr Flag kMaxMemory{"--max-memory", kNumber, "MB", help::kMaxMemoryHelp};
inline constexpr Flag kMaxLines{"--max-lines", kNumber, "N", help::kMaxLinesHelp};
inline constexpr Flag kMaxOrders{"--max-orders", kNumber, "N", help::kMaxOrdersHelp};
inline constexpr Flag kStalls{"--stalls", kNumber, "N", help::kStallsHelp};
inline constexpr Flag kStallMs{"--stall-ms", kNumber, "N", help::kStallMsHelp};
inline constexpr Flag kJson{"--json", kNothing, "", help::kJsonHelp};
inline constexpr Flag kLang{"--lang", kChoice, "en|zh", help::kLangHelp};
inline constexpr Flag kVerbose{"--verbose", kNothing, "", help::kVerboseHelp};
inline constexpr Flag kVersion{"--version", kNothing, "", help::kVersionHelp};
inline constexpr Flag kHelp{"-h,--help", kNothing, "", help::kHelpHelp};

inline constexpr std::array kCommon = {&kEval,     &kRuntime,   &kAwait,    &kModule,    &kClick,  &kAssumeDefined,
                                       &kMaxSteps, &kMaxMemory, &kMaxLines, &kMaxOrders, &kStalls, &kStallMs,
                                       &kJson,     &kLang,      &kVerbose,  &kVersion,   &kHelp};

// For the commands that are about one order.
inline constexpr Flag kOrder{"--order", kNumber, "N", help::kOrderHelp};

}  // namespace loopcast::cli::flags
