#pragma once

// Putting a wrong answer right, in its author's own form.

#include "explain/answers/judge.h"
#include "explain/answers/reading.h"

namespace loopcast {

// The author's pieces move to their right places, with their quotes and remarks; only a missing line is written anew.
// Empty if that cannot be done, or if a line would end the comment or the block that holds it.
std::vector<Edit> rewrite_listing(std::span<const Row> rows, const Reading& reading, const Output& output,
                                  const SourceMap& sources);

// `edits` are in file order, and do not overlap.
std::string apply_edits(const SourceFile& file, std::span<const Edit> edits);

}  // namespace loopcast
