#pragma once

// Requests from programs that cannot be met.

#include "source/text.h"

namespace loopcast::messages::api {

inline constexpr Phrase kNeedsMember{"`{0}` is missing", "缺少 `{0}`"};
inline constexpr Phrase kBadMember{"`{0}` is not an option here, or cannot be {1}",
                                   "这里没有 `{0}` 这个选项，或者它不能是 {1}"};

}  // namespace loopcast::messages::api
