#pragma once

// What came along when the code was copied, and is not JavaScript.

#include "source/text.h"

namespace loopcast::messages::pasted {

inline constexpr Phrase kCurlyQuote{"{0} is a curly quote, which JavaScript does not read as a quote",
                                    "{0} 是弯引号（中文引号），JavaScript 不认"};
inline constexpr Phrase kFullWidth{
    "{0} is a full-width character, which JavaScript does not read outside strings and comments",
    "{0} 是全角字符，只能出现在字符串或注释里"};
inline constexpr Phrase kLongDash{"{0} is a typographic dash, not a minus sign", "{0} 是排版用的横线，不是减号"};
inline constexpr Phrase kEntity{"`{0}` is an HTML entity: the code was copied from a page's markup",
                                "`{0}` 是 HTML 实体：这段代码是从网页源码里复制的"};
inline constexpr Phrase kTypeInstead{"type `{0}` instead", "请改成 `{0}`"};

inline constexpr Phrase kCopyLabel{"`{0}` is the label of a copy button, not code",
                                   "`{0}` 是网页上复制按钮的文字，不是代码"};
inline constexpr Phrase kDeleteIt{"delete it", "请删掉它"};
inline constexpr Phrase kLineNumbers{"line numbers were copied along with the code", "行号和代码一起被复制进来了"};
inline constexpr Phrase kPrompt{"`{0}` is the prompt of a console or shell, not code",
                                "`{0}` 是控制台或终端的提示符，不是代码"};
inline constexpr Phrase kDiffMarker{"`{0}` is a diff marker, not code", "`{0}` 是 diff 标记，不是代码"};
inline constexpr Phrase kDeleteFromEachLine{"delete this from the start of each line", "请把每行开头的这部分删掉"};
inline constexpr Phrase kApplyDiff{"delete the `-` lines, and the `+` from the others",
                                   "请删掉以 `-` 开头的行，并去掉其他行开头的 `+`"};
inline constexpr Phrase kOmittedCode{"`{0}` stands for omitted code", "`{0}` 表示这里省略了代码"};
inline constexpr Phrase kFillItIn{"fill in the code, or make this a comment", "请补全代码，或者把它改成注释"};
inline constexpr Phrase kJsx{"this is JSX or HTML markup, which no runtime reads as JavaScript",
                             "这是 JSX 或 HTML 标签，运行时不会把它当作 JavaScript"};

inline constexpr Phrase kUtf16{"the file is encoded as UTF-16, and runtimes read only UTF-8",
                               "文件是 UTF-16 编码，而运行时只能读 UTF-8"};
inline constexpr Phrase kSaveAsUtf8{"save it as UTF-8", "请另存为 UTF-8"};
inline constexpr Phrase kNoFence{"there is no fenced block of JavaScript in this Markdown",
                                 "这份 Markdown 里没有 JavaScript 代码块"};
inline constexpr Phrase kAddFence{"put the code between a line of ```js and a line of ```",
                                  "请把代码放在 ```js 和 ``` 两行之间"};

inline constexpr Phrase kTypesIgnored{"read as TypeScript, without its types; as JavaScript this is a SyntaxError",
                                      "已按 TypeScript 读取并忽略类型；如果当作 JavaScript 运行，这里是语法错误"};
inline constexpr Phrase kEnum{"TypeScript's enums are not modelled", "暂不支持 TypeScript 的枚举"};
inline constexpr Phrase kNamespace{"TypeScript's namespaces are not modelled", "暂不支持 TypeScript 的命名空间"};
inline constexpr Phrase kParameterProperty{"TypeScript's parameter properties are not modelled",
                                           "暂不支持 TypeScript 的参数属性"};
inline constexpr Phrase kModuleAssignment{"TypeScript's `import =` and `export =` are not modelled",
                                          "暂不支持 TypeScript 的 `import =` 和 `export =`"};

}  // namespace loopcast::messages::pasted
