#pragma once

// Imports and `require`.

#include "source/text.h"

namespace loopcast::messages::modules {

// The English of these two is V8's.
inline constexpr Phrase kNoExport{"The requested module '{0}' does not provide an export named '{1}'",
                                  "模块“{0}”没有名为“{1}”的导出"};
inline constexpr Phrase kAmbiguousExport{"The requested module '{0}' contains conflicting star exports for name '{1}'",
                                         "模块“{0}”通过多个 export * 导出了不同的“{1}”"};

inline constexpr Phrase kMissingFile{"there is no file {0} in the snippet's folder", "代码所在的目录里没有文件 {0}"};
inline constexpr Phrase kMissingFileHelp{"create it, or pass `--assume-defined` to treat its exports as unknown values",
                                         "创建这个文件，或者加上 `--assume-defined`，把它的导出当作未知值"};
inline constexpr Phrase kOutsideFolder{"{0} is outside the snippet's folder, and nothing outside it is read",
                                       "{0} 不在代码所在的目录里，目录之外的文件一律不读"};
inline constexpr Phrase kUnmodelled{"the module `{0}` is not modelled", "暂不支持模块 `{0}`"};
inline constexpr Phrase kMissingModule{"{0} has no module `{1}`", "{0} 没有模块 `{1}`"};
inline constexpr Phrase kOtherRuntimeHelp{"pass `--runtime {0}`, which has it",
                                          "{0} 有这个模块，可以加上 `--runtime {0}`"};
inline constexpr Phrase kAwaitInImport{"{0} awaits at its top level, and how {1} orders such imports is not modelled",
                                       "{0} 使用了顶层 await，而 {1} 对这类导入的执行顺序暂不支持"};
inline constexpr Phrase kPackage{"{0} is not read, so what it exports is unknown; assuming that it prints nothing",
                                 "不会读取 {0}，它的导出都是未知值；这里假定它不会打印任何内容"};
inline constexpr Phrase kImportSteps{
    "import() takes a number of microtasks that changes between releases; this order uses the number measured on {0}",
    "import() 需要的微任务个数随版本而变；这里用的是在 {0} 上测得的个数"};

}  // namespace loopcast::messages::modules
