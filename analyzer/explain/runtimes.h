#pragma once

// Which runtimes a question is about, given those that the user named.

#include <span>
#include <vector>

#include "explain/analysis.h"

namespace loopcast {

using Runtimes = std::vector<const Profile*>;
using NamedRuntimes = std::span<const Profile* const>;

Runtimes all_runtimes();
// Those whose host suits the snippet, and `also`.
Runtimes suitable_runtimes(Analysis& analysis, const Profile* also = nullptr);

// Adds those of a list such as "node10, chrome" or "all". Gives an error for a name that is none.
std::optional<Diagnostic> add_runtimes(std::string_view list, Runtimes& runtimes);

// The named ones, or else the snippet's default.
Runtimes runtimes_to_answer(Analysis& analysis, NamedRuntimes named);
// What the others are set against: the first that is named, unless none or all are.
const Profile& base_runtime(Analysis& analysis, NamedRuntimes named);
// The named ones if there are several, and otherwise the suitable ones. They are in the order of all_profiles().
Runtimes runtimes_to_compare(Analysis& analysis, NamedRuntimes named);
// The engine whose await the promise form has.
Profile profile_to_lower_for(Analysis& analysis, NamedRuntimes named);

}  // namespace loopcast
