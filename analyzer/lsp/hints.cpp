#include "lsp/hints.h"

#include <algorithm>

namespace loopcast::lsp {

Hints hints_of(Review& review) {
  Hints hints;
  for (const Study& study : review.studies()) {
    if (study.standing == Study::Standing::kHalfTyped) hints.half_typed.push_back(study.span());
    for (const Call& call : study.calls) {
      hints.all.push_back({call.span.end, review.in_language(label_of(study.answer.prediction, call))});
    }
  }
  return hints;
}

void Hints::follow(const Splice& splice) {
  const auto [begin, end] = splice.removed;
  std::erase_if(all, [&](const Hint& hint) { return splice.removed.begin < hint.at && hint.at <= splice.removed.end; });
  for (Hint& hint : all) {
    hint.is_stale = true;
    if (hint.at > end) hint.at += splice.inserted - (end - begin);
  }
}

void Hints::fill_in_from(const Hints& older) {
  const auto fresh = static_cast<std::ptrdiff_t>(all.size());
  for (const Span snippet : half_typed) {
    std::copy_if(older.all.begin(), older.all.end(), std::back_inserter(all),
                 [&](const Hint& hint) { return snippet.begin < hint.at && hint.at <= snippet.end; });
  }
  std::inplace_merge(all.begin(), all.begin() + fresh, all.end(),
                     [](const Hint& one, const Hint& other) { return one.at < other.at; });
}

}  // namespace loopcast::lsp
