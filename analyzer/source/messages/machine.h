#pragma once

#include "source/text.h"

namespace loopcast::messages {

inline constexpr Phrase kNotModelled{"`{0}` is not modelled, so nothing after this is predicted",
                                     "`{0}` 尚未建模，因此不预测此后的输出"};
inline constexpr Phrase kStackDepthDiffers{
    "the stack overflows here. How many calls fit differs by runtime and by run, so whatever counts them is only an "
    "example",
    "调用栈在此处溢出。能容纳的调用层数因运行时而异，每次运行也可能不同，因此依赖该层数的结果仅供参考"};

}  // namespace loopcast::messages
