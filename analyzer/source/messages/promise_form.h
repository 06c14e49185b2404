#pragma once

// The `lower` command.

#include "source/text.h"

namespace loopcast::messages::promise_form {

inline constexpr Phrase kHelp{"The snippet with async and await rewritten to promises",
                              "把 async/await 改写成 Promise 的等价代码"};
inline constexpr Phrase kOneRuntime{"lower writes code for one runtime at a time", "lower 一次只能针对一个运行时改写"};
inline constexpr Phrase kModuleNote{"without its top-level await, nothing that imports this module waits for it",
                                    "去掉顶层 await 后，导入这个模块的代码不会再等待它"};
inline constexpr Phrase kInspected{"this looks at the async function itself, and will find a plain function instead",
                                   "这里查看的是异步函数本身，改写后看到的将是普通函数"};

// Why a function needs a generator
inline constexpr Phrase kAsyncGenerator{"it is an async generator", "它是异步生成器"};
inline constexpr Phrase kForAwait{"it has a `for await` loop", "它含有 `for await` 循环"};
inline constexpr Phrase kTampers{"the snippet may change `Promise` or `then`", "代码可能改动了 `Promise` 或 `then`"};
inline constexpr Phrase kParameterMayThrow{"setting a parameter may throw", "给参数赋值时可能抛出错误"};
inline constexpr Phrase kTooManyAwaits{"its callbacks would nest too deeply", "改成回调后嵌套太深"};
inline constexpr Phrase kScopeWouldChange{"callbacks would change the scope of a name",
                                          "改成回调会改变某个名字的作用域"};
inline constexpr Phrase kCommentInTheWay{"callbacks would leave no place for a comment", "改成回调后有注释无处安放"};
inline constexpr Phrase kAwaitInExpression{"an await is deep in an expression", "await 位于表达式深处"};
inline constexpr Phrase kAwaitInSwitch{"an await is in a `switch` or `with`", "await 位于 `switch` 或 `with` 之中"};
inline constexpr Phrase kAwaitInLoopHead{"an await is in the head of a loop", "await 位于循环头部"};
inline constexpr Phrase kRoundMayNotWait{"a loop may go round without waiting", "循环可能不经等待就进入下一轮"};
inline constexpr Phrase kIteratorLoop{"a loop awaits over something that may not be an array",
                                      "循环中有 await，而遍历的对象未必是数组"};
inline constexpr Phrase kLeavesThroughCleanUp{"a jump leaves through a `finally` block or an iterator",
                                              "有跳转需要先经过 `finally` 块或关闭迭代器"};

// What has no exact form
inline constexpr Phrase kCannotRewrite{"this cannot be rewritten exactly: {0}", "无法等价改写：{0}"};
inline constexpr Phrase kYieldAsName{"`yield` is used as a name", "`yield` 被用作名字"};
inline constexpr Phrase kSuperCall{"an async arrow function calls `super()`", "异步箭头函数调用了 `super()`"};
inline constexpr Phrase kPromiseReplaced{"this function replaces the global `Promise`",
                                         "这个函数取代了全局的 `Promise`"};
inline constexpr Phrase kModuleExports{"only a top-level await makes importers wait for this export",
                                       "只有顶层 await 才能让导入方等待这个导出"};
inline constexpr Phrase kTampersAcrossScripts{"one script may change the promises that another awaits",
                                              "一段脚本可能改动了另一段脚本所等待的 Promise"};
inline constexpr Phrase kInAttribute{"the async function is in an attribute; move it to a <script>",
                                     "异步函数写在属性里，请把它移到 <script> 中"};
inline constexpr Phrase kUnreadable{"it is too large or too broken to read", "内容过大或结构损坏，无法读取"};
inline constexpr Phrase kWouldLeaveBlock{"without `async`, this function would take over its name outside its block",
                                         "去掉 `async` 后，这个函数会覆盖块外的同名变量"};

}  // namespace loopcast::messages::promise_form
