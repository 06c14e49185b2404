#pragma once

// Errors in reading a snippet. The English is V8's where V8 has the error, since `eval` lets a snippet print it.

#include "source/text.h"

namespace loopcast::messages::syntax {

// Tokens
inline constexpr Phrase kUnexpectedToken{"Unexpected token '{0}'", "这里不应出现“{0}”"};
inline constexpr Phrase kUnexpectedIdentifier{"Unexpected identifier '{0}'", "这里不应出现标识符“{0}”"};
inline constexpr Phrase kUnexpectedNumber{"Unexpected number", "这里不应出现数字"};
inline constexpr Phrase kUnexpectedString{"Unexpected string", "这里不应出现字符串"};
inline constexpr Phrase kUnexpectedTemplate{"Unexpected template string", "这里不应出现模板字符串"};
inline constexpr Phrase kUnexpectedEnd{"Unexpected end of input", "代码还没写完就结束了"};
inline constexpr Phrase kInvalidToken{"Invalid or unexpected token", "无效的字符，或者没有结束的字符串或注释"};
inline constexpr Phrase kMissingParenthesis{"missing ) after argument list", "参数列表后面缺少 )"};
inline constexpr Phrase kNeverClosed{"this bracket is never closed", "这个括号没有闭合"};
inline constexpr Phrase kUnterminatedRegExp{"Invalid regular expression: missing /", "正则表达式缺少结尾的 /"};

// Beyond the model
inline constexpr Phrase kDecorators{"decorators are not modelled", "暂不支持装饰器"};
inline constexpr Phrase kUsing{"`using` declarations are not modelled", "暂不支持 `using` 声明"};

// Names
inline constexpr Phrase kReservedWord{"Unexpected reserved word", "这里不能使用保留字"};
inline constexpr Phrase kStrictReservedWord{"Unexpected strict mode reserved word", "严格模式下不能使用这个保留字"};
inline constexpr Phrase kEscapedKeyword{"Keyword must not contain escaped characters", "关键字不能包含转义字符"};
inline constexpr Phrase kStrictEvalOrArguments{"Unexpected eval or arguments in strict mode",
                                               "严格模式下不能声明 eval 或 arguments，也不能给它们赋值"};
inline constexpr Phrase kLetAsName{"let is disallowed as a lexically bound name",
                                   "let 不能用作 let 或 const 声明的名字"};
inline constexpr Phrase kArgumentsInInitializer{
    "'arguments' is not allowed in class field initializer or static initialization block",
    "类字段的初始值和静态块中不能使用 arguments"};

// Literals
inline constexpr Phrase kBadUnicodeEscape{"Invalid Unicode escape sequence", "无效的 Unicode 转义序列"};
inline constexpr Phrase kBadHexEscape{"Invalid hexadecimal escape sequence", "无效的十六进制转义序列"};
inline constexpr Phrase kStrictOctalEscape{"Octal escape sequences are not allowed in strict mode.",
                                           "严格模式下不能使用八进制转义序列"};
inline constexpr Phrase kTemplateOctalEscape{"Octal escape sequences are not allowed in template strings",
                                             "模板字符串中不能使用八进制转义序列"};
inline constexpr Phrase kStrictOctal{"Octal literals are not allowed in strict mode.",
                                     "严格模式下不能使用以 0 开头的八进制数"};
inline constexpr Phrase kStrictLeadingZero{"Decimals with leading zeros are not allowed in strict mode.",
                                           "严格模式下十进制数不能以 0 开头"};
inline constexpr Phrase kBadRegExp{"{0}", "正则表达式有误（{0}）"};
inline constexpr Phrase kBadRegExpFlags{"Invalid regular expression flags", "无效的正则表达式标志"};

// Expressions
inline constexpr Phrase kBadAssignmentTarget{"Invalid left-hand side in assignment", "赋值的左侧不能被赋值"};
inline constexpr Phrase kBadPrefixTarget{"Invalid left-hand side expression in prefix operation",
                                         "前置 ++ 或 -- 的操作数不能被赋值"};
inline constexpr Phrase kBadPostfixTarget{"Invalid left-hand side expression in postfix operation",
                                          "后置 ++ 或 -- 的操作数不能被赋值"};
inline constexpr Phrase kBadLoopTarget{"Invalid left-hand side in for-loop", "for 循环的左侧不能被赋值"};
inline constexpr Phrase kBadPatternTarget{"Invalid destructuring assignment target", "解构赋值的目标无效"};
inline constexpr Phrase kPropertyInDeclaration{"Illegal property in declaration context", "声明中不能出现属性访问"};
inline constexpr Phrase kRestNotLast{"Rest element must be last element", "剩余元素必须放在最后"};
inline constexpr Phrase kMalformedArrow{"Malformed arrow function parameter list", "这里的箭头函数需要加上括号"};
inline constexpr Phrase kUnaryBeforePower{
    "Unary operator used immediately before exponentiation expression. Parenthesis must be used to disambiguate "
    "operator precedence",
    "一元运算符不能直接写在 ** 的左侧，请用括号指明运算顺序"};
inline constexpr Phrase kStrictDelete{"Delete of an unqualified identifier in strict mode.",
                                      "严格模式下不能 delete 变量"};
inline constexpr Phrase kDeletePrivate{"Private fields can not be deleted", "不能 delete 私有字段"};
inline constexpr Phrase kDuplicatePrototype{"Duplicate __proto__ fields are not allowed in object literals",
                                            "对象字面量中不能重复写 __proto__"};
inline constexpr Phrase kOptionalNew{"Invalid optional chain from new expression", "new 后面不能使用可选链"};
inline constexpr Phrase kOptionalTemplate{"Invalid tagged template on optional chain", "可选链后面不能跟模板字符串"};
inline constexpr Phrase kNewImport{"Cannot use new with import", "不能对 import 使用 new"};
inline constexpr Phrase kImportArguments{"import() requires a specifier", "import() 需要一个模块名，最多再加一个选项"};
inline constexpr Phrase kMisplacedSuper{"'super' keyword unexpected here", "这里不能使用 super"};
inline constexpr Phrase kMisplacedNewTarget{"new.target expression is not allowed here", "这里不能使用 new.target"};
inline constexpr Phrase kMisplacedImportMeta{"Cannot use 'import.meta' outside a module",
                                             "只有模块中才能使用 import.meta"};
inline constexpr Phrase kMisplacedAwait{"await is only valid in async functions and the top level bodies of modules",
                                        "await 只能用在 async 函数中或模块的顶层"};
inline constexpr Phrase kAwaitInParameter{"Illegal await-expression in formal parameters of async function",
                                          "参数中不能使用 await"};
inline constexpr Phrase kYieldInParameter{"Yield expression not allowed in formal parameter", "参数中不能使用 yield"};

// Functions and classes
inline constexpr Phrase kUnnamedFunction{"Function statements require a function name", "函数声明需要一个名字"};
inline constexpr Phrase kStrictWithComplexParameters{
    "Illegal 'use strict' directive in function with non-simple parameter list",
    "带默认值、解构或剩余参数的函数中不能写 'use strict'"};
inline constexpr Phrase kGetterParameters{"Getter must not have any formal parameters.", "getter 不能有参数"};
inline constexpr Phrase kSetterParameters{"Setter must have exactly one formal parameter.",
                                          "setter 必须恰好有一个参数"};
inline constexpr Phrase kDuplicateConstructor{"A class may only have one constructor", "一个类只能有一个 constructor"};
inline constexpr Phrase kAccessorConstructor{"Class constructor may not be an accessor",
                                             "constructor 不能是 getter 或 setter"};
inline constexpr Phrase kGeneratorConstructor{"Class constructor may not be a generator", "constructor 不能是生成器"};
inline constexpr Phrase kAsyncConstructor{"Class constructor may not be an async method",
                                          "constructor 不能是 async 方法"};
inline constexpr Phrase kFieldNamedConstructor{"Classes may not have a field named '{0}'", "类的成员不能叫 {0}"};
inline constexpr Phrase kDuplicatePrivateName{"Identifier '{0}' has already been declared",
                                              "私有成员 {0} 已经声明过了"};
inline constexpr Phrase kStaticPrototype{"Classes may not have a static property named 'prototype'",
                                         "类的静态成员不能叫 prototype"};

// Statements
inline constexpr Phrase kIllegalReturn{"Illegal return statement", "return 只能用在函数中"};
inline constexpr Phrase kIllegalBreak{"Illegal break statement", "break 只能用在循环或 switch 中"};
inline constexpr Phrase kIllegalContinue{"Illegal continue statement: no surrounding iteration statement",
                                         "continue 只能用在循环中"};
inline constexpr Phrase kContinueNeedsLoop{"Illegal continue statement: '{0}' does not denote an iteration statement",
                                           "不能 continue：标签“{0}”不在循环上"};
inline constexpr Phrase kUndefinedLabel{"Undefined label '{0}'", "标签“{0}”没有定义"};
inline constexpr Phrase kDuplicateLabel{"Label '{0}' has already been declared", "标签“{0}”已经声明过了"};
inline constexpr Phrase kNewlineAfterThrow{"Illegal newline after throw", "throw 后面不能换行"};
inline constexpr Phrase kTryAlone{"Missing catch or finally after try", "try 后面缺少 catch 或 finally"};
inline constexpr Phrase kDuplicateDefault{"More than one default clause in switch statement",
                                          "switch 中只能有一个 default"};
inline constexpr Phrase kStrictWith{"Strict mode code may not include a with statement", "严格模式下不能使用 with"};
inline constexpr Phrase kMissingInitializer{"Missing initializer in {0} declaration", "{0} 声明缺少初始值"};
inline constexpr Phrase kLoopInitializer{"for-{0} loop variable declaration may not have an initializer.",
                                         "for-{0} 循环的变量不能有初始值"};
inline constexpr Phrase kLoneLexicalDeclaration{"Lexical declaration cannot appear in a single-statement context",
                                                "这个声明必须放在花括号里"};
inline constexpr Phrase kLoneStrictFunction{
    "In strict mode code, functions can only be declared at top level or inside a block.",
    "严格模式下，函数只能在顶层或花括号里声明"};
inline constexpr Phrase kLoneFunction{
    "In non-strict mode code, functions can only be declared at top level, inside a block, or as the body of an if "
    "statement.",
    "这个函数声明必须放在花括号里"};

// Modules
inline constexpr Phrase kImportOutsideModule{"Cannot use import statement outside a module",
                                             "只有模块中才能使用 import 语句"};
inline constexpr Phrase kDuplicateExport{"Duplicate export of '{0}'", "“{0}”被重复导出"};
inline constexpr Phrase kBadImportAttributes{"Import attributes must have distinct keys and strings as values",
                                             "导入属性的键不能重复，值必须是字符串"};
inline constexpr Phrase kBadExportName{"Invalid module export name: contains unpaired surrogate",
                                       "导出的名字中有不成对的代理项"};

}  // namespace loopcast::messages::syntax
