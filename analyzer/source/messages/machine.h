#pragma once

#include "source/text.h"

namespace loopcast::messages {

inline constexpr Phrase kNotModelled{"`{0}` is not modelled, so nothing after this is predicted",
                                     "`{0}` 尚未建模，因此不预测此后的输出"};
inline constexpr Phrase kTooManySteps{"stopped after {0} steps", "执行 {0} 步后停止"};
inline constexpr Phrase kTooManyForks{"stopped after {0} tests of unknown values in one run",
                                      "一次运行中对未知值的判断超过 {0} 次，已停止"};
inline constexpr Phrase kLiftSteps{"pass `--max-steps 0` to lift this limit", "使用 `--max-steps 0` 可取消此限制"};
inline constexpr Phrase kTooMuchMemory{"stopped because the snippet needs more than {0} MB",
                                       "代码占用的内存超过 {0} MB，已停止"};
inline constexpr Phrase kStackDepthDiffers{
    "the stack overflows here. How many calls fit differs by runtime and by run, so whatever counts them is only an "
    "example",
    "调用栈在此处溢出。能容纳的调用层数因运行时而异，每次运行也可能不同，因此依赖该层数的结果仅供参考"};
inline constexpr Phrase kStringTooLong{"stopped at a string of more than {0} characters",
                                       "字符串长度超过 {0} 个字符，已停止"};

}  // namespace loopcast::messages
