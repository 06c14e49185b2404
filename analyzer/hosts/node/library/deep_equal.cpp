#include "hosts/node/library/deep_equal.h"

#include <algorithm>

#include "builtins/binary/array_buffer.h"
#include "builtins/collections/collection.h"
#include "builtins/date/date_object.h"
#include "builtins/regexp/regexp_object.h"
#include "machine/operations.h"

namespace loopcast {
namespace {

class Comparison {
 public:
  Comparison(Vm& vm, Strictness strictness) : vm_(vm), strictness_(strictness) {}

  Completion<bool> equal(Value left, Value right) {
    if (!left.is_object() || !right.is_object()) {
      if (!left.is_unknown() && !right.is_unknown() && left.is_object() != right.is_object()) return false;
      return is_shallow_equal(vm_, left, right, strictness_);
    }
    const std::pair pair(vm_.keep(left.as_object()), vm_.keep(right.as_object()));
    if (left.is(right) || std::ranges::find(open_, pair) != open_.end()) return true;
    if (left.is_callable() || right.is_callable()) return false;
    TRY(vm_.check_native_stack());
    constexpr std::int64_t kStepsPerPair = 60;
    TRY(vm_.spend(kStepsPerPair));
    const RootScope scope(vm_);
    open_.push_back(pair);
    const bool result = TRY(same_kind(pair.first, pair.second)) && TRY(same_contents(pair.first, pair.second)) &&
                        TRY(same_properties(pair.first, pair.second));
    open_.pop_back();
    return result;
  }

 private:
  Completion<bool> same_kind(Object* left, Object* right) {
    if (strictness_ == Strictness::kStrict && TRY(left->get_prototype_of(vm_)) != TRY(right->get_prototype_of(vm_)))
      return false;
    const Value tag_of = vm_.original_method(Intrinsic::kObjectPrototype, "toString");
    const Value tag = TRY(call(vm_, tag_of, left));
    return same_value(tag, TRY(call(vm_, tag_of, right)));
  }

  Completion<bool> same_field(Object* left, Object* right, Name name) {
    const Value value = TRY(get(vm_, left, name));
    return equal(value, TRY(get(vm_, right, name)));
  }

  template <typename T>
  static std::optional<std::pair<T*, T*>> both(Object* left, Object* right) {
    const std::pair pair(left->as<T>(), right->as<T>());
    return pair.first != nullptr && pair.second != nullptr ? std::optional(pair) : std::nullopt;
  }

  // What their internal slots hold.
  Completion<bool> same_contents(Object* left, Object* right) {
    if (both<Array>(left, right)) return same_field(left, right, "length");
    if (both<ErrorObject>(left, right))
      return TRY(same_field(left, right, "name")) && TRY(same_field(left, right, "message"));
    if (const auto dates = both<DateObject>(left, right))
      return equal(dates->first->moment.time, dates->second->moment.time);
    if (const auto regexps = both<RegExpObject>(left, right))
      return regexps->first->literal_text() == regexps->second->literal_text();
    if (const auto boxes = both<PrimitiveWrapper>(left, right))
      return same_value(boxes->first->primitive(), boxes->second->primitive());
    if (const auto buffers = both<ArrayBuffer>(left, right))
      return std::ranges::equal(buffers->first->bytes(), buffers->second->bytes());
    if (const auto views = both<DataView>(left, right))
      return std::ranges::equal(views->first->bytes(), views->second->bytes());
    const auto collections = both<Collection>(left, right);
    return collections ? same_entries(*collections->first, *collections->second) : true;
  }

  Completion<bool> same_entries(const Collection& left, const Collection& right) {
    if (left.is_weak()) return vm_.unsupported("assert.deepEqual(" + std::string(left.type_name()) + ')');
    if (left.size() != right.size()) return false;
    const auto wanted = left.entries();
    auto unmatched = right.entries();
    for (const auto& entries : {wanted, unmatched}) {
      for (const auto& entry : entries) vm_.keep(entry.key), vm_.keep(entry.value);
    }
    // From the back, where a match is cheap to remove.
    for (auto entry = wanted.rbegin(); entry != wanted.rend(); ++entry) {
      auto match = unmatched.rbegin();
      for (; match != unmatched.rend(); ++match) {
        TRY(vm_.spend());
        if (TRY(equal(entry->key, match->key)) && (!left.is_map() || TRY(equal(entry->value, match->value)))) break;
      }
      if (match == unmatched.rend()) return false;
      *match = unmatched.back();
      unmatched.pop_back();
    }
    return true;
  }

  Completion<bool> is_compared(Object* object, PropertyKey key) {
    TRY(vm_.spend(2));
    if (key.is_symbol() && strictness_ == Strictness::kLoose) return false;
    const MaybeDescriptor property = TRY(object->get_own_property(vm_, key));
    return property && property->enumerable == true;
  }

  Completion<bool> same_properties(Object* left, Object* right) {
    for (const PropertyKey key : TRY(right->own_keys(vm_))) {
      if (TRY(is_compared(right, key)) && !TRY(is_compared(left, key))) return false;
    }
    for (const PropertyKey key : TRY(left->own_keys(vm_))) {
      if (TRY(is_compared(left, key)) && !(TRY(is_compared(right, key)) && TRY(same_field(left, right, key))))
        return false;
    }
    return true;
  }

  Vm& vm_;
  Strictness strictness_;
  std::vector<std::pair<Object*, Object*>> open_;
};

}  // namespace

Completion<bool> is_shallow_equal(Vm& vm, Value left, Value right, Strictness strictness) {
  if (same_value(left, right)) return true;
  if (strictness == Strictness::kLoose) return is_loosely_equal(vm, left, right);
  return (left.is_unknown() || right.is_unknown()) && is_strictly_equal(vm, left, right);
}

Completion<bool> is_deep_equal(Vm& vm, Value left, Value right, Strictness strictness) {
  return Comparison(vm, strictness).equal(left, right);
}

}  // namespace loopcast
