#pragma once

#include <vector>

#include "machine/choice.h"
#include "machine/vm.h"

namespace loopcast {

// Picks among ways that an unknown value can be, the likeliest first. Every one of them is explored.
template <typename Describe>
std::size_t fork(Vm& vm, std::size_t ways, const Describe& describe) {
  class Fork final : public Choice {
   public:
    Fork(const Vm& vm, std::size_t ways, const Describe& describe) : vm_(vm), ways_(ways), describe_(describe) {}
    [[nodiscard]] Offset place() const override { return vm_.current_site().focus; }
    [[nodiscard]] std::size_t alternatives() const override { return ways_; }
    [[nodiscard]] Text condition(std::size_t way) const override { return describe_(way); }

   private:
    const Vm& vm_;
    std::size_t ways_;
    const Describe& describe_;
  };
  vm.note_fork();
  return ways == 1 ? 0 : vm.chooser().choose(Fork(vm, ways, describe));
}

// States what the run takes for granted from here on, which makes the result incomplete.
inline void assume(Vm& vm, Text assumption) {
  vm.report({Severity::kNote, "assumption", std::move(assumption), vm.current_site().span}, true);
}

}  // namespace loopcast
