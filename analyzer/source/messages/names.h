#pragma once

// Names that the snippet uses and does not define.

#include "source/text.h"

namespace loopcast::messages::names {

inline constexpr Phrase kAssume{"if it is defined elsewhere, pass `--assume-defined`",
                                "如果它在别处定义，可以加上 `--assume-defined`"};
inline constexpr Phrase kOtherRuntime{"pass `--runtime {0}` if this file targets {0}, which has it",
                                      "{0} 有这个名字；如果这段代码是给 {0} 写的，可以加上 `--runtime {0}`"};
inline constexpr Phrase kRequire{"add `const {0} = require('{1}')`", "加上 `const {0} = require('{1}')`"};
inline constexpr Phrase kOnlyInCommonJs{"only a CommonJS file on Node has it; see `--module` and `--runtime`",
                                        "只有 Node 上的 CommonJS 文件才有它；参见 `--module` 和 `--runtime`"};

inline constexpr Phrase kUnsafeBufferIsZeroed{
    "`Buffer.allocUnsafe` gives arbitrary bytes; assuming that they are zeros",
    "`Buffer.allocUnsafe` 返回的字节是任意的；这里假定它们全为零"};

inline constexpr Phrase kVariableIsSet{"the environment variable {0} is set", "设置了环境变量 {0}"};
inline constexpr Phrase kVariableIsUnset{"the environment variable {0} is not set", "没有设置环境变量 {0}"};

}  // namespace loopcast::messages::names
