#pragma once

#include <functional>

#include "machine/completion.h"

namespace loopcast {

using Precedes = std::function<Completion<bool>(Value left, Value right)>;

// A stable sort that compares the same pairs in the same order as V8, since a comparator may log or be inconsistent.
// https://v8.dev/blog/array-sort. The caller keeps the items rooted elsewhere.
Completion<void> timsort(std::span<Value> items, const Precedes& precedes);

}  // namespace loopcast
