#pragma once

#include <cstdint>

#include "source/span.h"

namespace loopcast {

// Syntax that some modelled runtime lacks. There the snippet is a SyntaxError and prints nothing.
enum class SyntaxFeature : std::uint8_t {
  kAsyncIteration,  // `async function*` and `for await`
  kOptionalCatchBinding,
  kBigIntLiteral,
  kNumericSeparator,
  kOptionalChaining,
  kNullishCoalescing,
  kLogicalAssignment,
  kClassField,
  kPrivateField,
  kPrivateMethod,
  kPrivateIn,
  kStaticBlock,
  kDynamicImport,
  kModule,
  kTopLevelAwait,
  kRegExpNamedGroup,
  kRegExpUnicodeProperty,
  kRegExpIndicesFlag,
  kRegExpSetsFlag,
};

struct FeatureUse {
  SyntaxFeature feature;
  Span span;
};

}  // namespace loopcast
