#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "machine/vm.h"

namespace loopcast {

// Kept out of vm.h, which everything includes.
struct Vm::Tables {
  // By ObjectSpec, or by the PropertySpec of a method. Open addressing, since some builtins ask at every call.
  class Builtins {
   public:
    [[nodiscard]] Object* find(const void* spec) { return place_for(spec).object; }
    Object* add(const void* spec, Object* object);
    void trace(Tracer& tracer) const {
      for (const Entry& entry : entries_) tracer.visit(entry.object);
    }

   private:
    struct Entry {
      const void* spec = nullptr;
      Object* object = nullptr;
    };

    Entry& place_for(const void* spec);

    std::vector<Entry> entries_ = std::vector<Entry>(64);
    std::size_t count_ = 0;
  };

  struct Inherited {
    const Object* prototype = nullptr;
    PropertyKey key;
    FoundProperty found;
    std::uint32_t epoch = 0;
  };

  // These count against the budget, but not in steps_spent(): sizes differ by platform, and the clock must not.
  std::uint64_t allocation_steps = 0;
  Builtins builtins;
  std::unordered_map<std::u16string_view, Symbol*> registered_symbols;
  std::vector<Symbol*> hidden_slots;
  std::array<String*, 128> characters{};  // The strings of one ASCII character.
  // Two caches, by hash. A collection empties them, since they keep nothing alive.
  std::array<Inherited, 128> inherited;
  std::array<String*, 128> recent_names{};
};

}  // namespace loopcast
