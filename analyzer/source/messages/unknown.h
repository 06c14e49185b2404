#pragma once

#include "source/text.h"

namespace loopcast::messages {

// Conditions
inline constexpr Phrase kUnknownIs{"`{0}` is {1}", "`{0}` 为 {1}"};
inline constexpr Phrase kUnknownIsNot{"`{0}` is not {1}", "`{0}` 不是 {1}"};
inline constexpr Phrase kUnknownIsTruthy{"`{0}` is truthy", "`{0}` 为真值"};
inline constexpr Phrase kUnknownIsFalsy{"`{0}` is falsy", "`{0}` 为假值"};
inline constexpr Phrase kUnknownHolds{"`{0}`", "`{0}` 成立"};
inline constexpr Phrase kUnknownSucceeds{"`{0}` succeeds", "`{0}` 成功"};
inline constexpr Phrase kUnknownFails{"`{0}` fails", "`{0}` 失败"};

inline constexpr Phrase kNeedsUnknownValue{
    "this needs the value of `{0}`, which is not known, so nothing after it is predicted",
    "这里需要 `{0}` 的具体值，但它是未知的，因此不预测此后的输出"};

// Assumptions
inline constexpr Phrase kAssumesCallbackLater{
    "`{0}` is unknown code; assuming that it calls its callback once, in a later task",
    "`{0}` 是未知代码；这里假定它会在之后的某个任务中调用一次回调"};
inline constexpr Phrase kAssumesCallbackNever{"`{0}` is unknown code; assuming that it never calls back",
                                              "`{0}` 是未知代码；这里假定它不会调用回调"};
inline constexpr Phrase kAssumesUnchanged{"`{0}` is unknown code; assuming that it does not change its arguments",
                                          "`{0}` 是未知代码；这里假定它不会修改传入的参数"};
inline constexpr Phrase kAssumesPromise{
    "`{0}` comes from unknown code; assuming that it is a promise that settles in a later task",
    "`{0}` 来自未知代码；这里假定它是一个会在之后的某个任务中敲定的 Promise"};
inline constexpr Phrase kAssumesNotNullish{"assuming that `{0}` is not null or undefined",
                                           "这里假定 `{0}` 不是 null 或 undefined"};
inline constexpr Phrase kAssumesSameMinute{
    "assuming that no new minute begins between the two readings of `getSeconds()`, which would then start again from "
    "0",
    "这里假定两次调用 `getSeconds()` 之间没有进入新的一分钟，否则秒数会从 0 重新开始"};
inline constexpr Phrase kAssumesIndependent{
    "too many tests relate these unknown numbers; assuming that this one can go either way",
    "关联这些未知数的判断太多；这里假定这个判断的两种结果都可能出现"};

}  // namespace loopcast::messages
