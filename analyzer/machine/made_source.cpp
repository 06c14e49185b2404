#include "machine/made_source.h"

#include "machine/vm.h"
#include "source/limits.h"

namespace loopcast {

Completion<void> charge_for_source(Vm& vm, std::string_view text) {
  constexpr std::int64_t kStepsPerParse = 200;
  constexpr std::int64_t kStepsPerByte = 50;
  if (const std::optional<Diagnostic> limit = refuse_large_source(text, 0, vm.budget().heap_bytes))
    return vm.limit(limit->message, limit->help);
  return vm.spend(kStepsPerParse + static_cast<std::int64_t>(text.size()) * kStepsPerByte);
}

}  // namespace loopcast
