#pragma once

// The methods of Array.prototype. Typed arrays share most of them, after their own check of the receiver.

#include "builtins/array/elements.h"
#include "builtins/iterator/iteration_kind.h"

namespace loopcast::arrays {

using Method = Completion<Value>(Vm& vm, const NativeCall& call, const Elements& self);

Method every, some, for_each, map, filter, find, find_index, find_last, find_last_index, reduce, reduce_right;
Method at, includes, index_of, last_index_of;
Method push, pop, shift, unshift, splice, fill, copy_within, reverse;
Method slice, flat, flat_map, to_reversed, to_spliced, with;
Method join, to_locale_string;

// These do not begin by reading the length.
Completion<Value> concat(Vm& vm, const NativeCall& call);
Completion<Value> sort(Vm& vm, const NativeCall& call);
Completion<Value> to_sorted(Vm& vm, const NativeCall& call);
Completion<Value> make_iterator(Vm& vm, Object* object, IterationKind kind);

// What the arguments of splice and toSpliced ask for.
struct Splice {
  std::uint64_t start = 0;
  std::uint64_t removed = 0;
  Values inserted;

  static Completion<Splice> from_arguments(Vm& vm, const NativeCall& call, std::uint64_t length);
  // A TypeError if that is too long.
  Completion<std::uint64_t> length_after(Vm& vm, std::uint64_t length) const;
};

// The `start` and `end` arguments of slice and its kin, at `first` and the place after it.
struct Range {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;  // Not below `begin`.

  static Completion<Range> from_arguments(Vm& vm, const NativeCall& call, std::size_t first, std::uint64_t length);
  [[nodiscard]] std::uint64_t size() const { return end - begin; }
};

// What the arguments of copyWithin ask for.
struct Copy {
  std::uint64_t from = 0;
  std::uint64_t to = 0;
  std::uint64_t count = 0;

  static Completion<Copy> from_arguments(Vm& vm, const NativeCall& call, std::uint64_t length);
};

// A new array of the receiver's species, holes included.
Completion<Value> copy_range(Vm& vm, const Elements& self, Range range);

// The index that at() and with() mean. It may be out of range.
Completion<double> to_absolute_index(Vm& vm, Value value, std::uint64_t length);

// One call of a callback such as map's.
struct Round {
  std::uint64_t index;
  Value element;
  Value result;
};
enum class Holes : std::uint8_t { kSkip, kVisit };

// Calls the first argument on each element, and then `visit` with the Round, until that gives a value.
template <typename Visit>
Completion<Value> call_on_each(Vm& vm, const NativeCall& call, const Elements& self, Visit visit,
                               Holes holes = Holes::kSkip, Direction direction = Direction::kForward) {
  const Value callback = call.argument(0);
  TRY(require_callable(vm, callback));
  const bool skips_holes = holes == Holes::kSkip && !self.is_typed();
  return search_indices(vm, 0, self.length(), direction, [&](std::uint64_t index) -> Completion<Value> {
    const Value element = TRY(skips_holes ? self.find(index) : self.get(index));
    if (element.is_empty()) return element;
    const Value result =
        TRY(loopcast::call(vm, callback, call.argument(1), {element, Value::number(index), self.object()}));
    return visit(Round{index, element, result});
  });
}

// The loops of map and filter, whose results typed arrays make in another way.
Completion<void> map_into(Vm& vm, const NativeCall& call, const Elements& self, const Elements& result);
Completion<void> filter_into(Vm& vm, const NativeCall& call, const Elements& self, const Elements& result);

}  // namespace loopcast::arrays
