#pragma once

// Array methods work on anything with a length. This is their one way to its elements, and holds the fast paths.

#include "builtins/arguments.h"

namespace loopcast {

class Elements {
 public:
  Elements(Vm& vm, Object* object, std::uint64_t length, bool is_typed = false)
      : vm_(vm), object_(object), array_(object->as<Array>()), length_(length), is_typed_(is_typed) {}
  static Completion<Elements> of(Vm& vm, Value value);
  static Completion<Elements> of_receiver(Vm& vm, const NativeCall& call);

  [[nodiscard]] Object* object() const { return object_; }
  [[nodiscard]] std::uint64_t length() const { return length_; }  // As it was when the method began.
  // For a method of typed arrays, which skips no index.
  [[nodiscard]] bool is_typed() const { return is_typed_; }
  // The array, if its storage can be edited without the snippet noticing. Else null.
  [[nodiscard]] Array* plain() const { return is_plain() ? array_ : nullptr; }
  // The same, if it also still has that length.
  [[nodiscard]] Array* dense() const { return is_plain() && array_->length() == length_ ? array_ : nullptr; }

  Completion<Value> get(std::uint64_t index) const {
    const Value value = stored(index);
    return value.is_empty() ? get_slowly(index) : vm_.keep(value);
  }
  // Empty for a hole.
  Completion<Value> find(std::uint64_t index) const {
    const Value value = stored(index);
    return value.is_empty() ? find_slowly(index) : vm_.keep(value);
  }
  Completion<void> set(std::uint64_t index, Value value) const;     // Empty deletes.
  Completion<void> define(std::uint64_t index, Value value) const;  // Empty does nothing.
  Completion<void> set_length(std::uint64_t length) const;
  // Moves `count` elements, holes included. The ranges may overlap.
  Completion<void> move(std::uint64_t from, std::uint64_t to, std::uint64_t count, bool backwards) const;

 private:
  [[nodiscard]] Value stored(std::uint64_t index) const {
    return array_ != nullptr && index <= PropertyKey::kMaxIndex ? array_->element(index) : Value::empty();
  }
  [[nodiscard]] bool is_plain() const {
    return array_ != nullptr && array_->is_simple() && vm_.prototypes_have_no_elements();
  }
  [[nodiscard]] bool store(std::uint64_t index, Value value) const { return is_plain() && array_->store(index, value); }
  Completion<void> spend_on_lookup() const;
  Completion<Value> get_slowly(std::uint64_t index) const;
  Completion<Value> find_slowly(std::uint64_t index) const;

  Vm& vm_;
  Object* object_;
  Array* array_;
  std::uint64_t length_;
  bool is_typed_;
};

enum class Direction : std::uint8_t { kForward, kBackward };

// Calls `visit` with each index of [begin, end) until it gives a value that is not empty, and returns that.
// Each round is a step, and has its own RootScope.
template <typename Visit>
Completion<Value> search_indices(Vm& vm, std::uint64_t begin, std::uint64_t end, Direction direction, Visit visit) {
  for (std::uint64_t index = begin; index < end; ++index) {
    TRY(vm.spend());
    const RootScope round(vm);
    const Value found = TRY(visit(direction == Direction::kForward ? index : end - 1 - (index - begin)));
    if (!found.is_empty()) return found;
  }
  return Value::empty();
}

// The same, for a `visit` that returns Completion<void>.
template <typename Visit>
Completion<void> for_each_index(Vm& vm, std::uint64_t begin, std::uint64_t end, Direction direction, Visit visit) {
  TRY(search_indices(vm, begin, end, direction, [&](std::uint64_t index) -> Completion<Value> {
    TRY(visit(index));
    return Value::empty();
  }));
  return {};
}
template <typename Visit>
Completion<void> for_each_index(Vm& vm, std::uint64_t begin, std::uint64_t end, Visit visit) {
  return for_each_index(vm, begin, end, Direction::kForward, visit);
}

// The steps for copying or filling `count` elements at once, which is far quicker than a loop in JavaScript.
inline Completion<void> spend_in_bulk(Vm& vm, std::uint64_t count) {
  constexpr std::uint64_t kElementsPerStep = 32;
  return vm.spend(static_cast<std::int64_t>(1 + count / kElementsPerStep));
}

// https://tc39.es/ecma262/#sec-arraycreate
Completion<Array*> array_create(Vm& vm, std::uint64_t length, Shape* shape = nullptr);
// https://tc39.es/ecma262/#sec-arrayspeciescreate
Completion<Elements> array_species_create(Vm& vm, Object* original, std::uint64_t length);

}  // namespace loopcast
