// How an object stores properties, and when it leaves a shared shape for one of its own.

#include <algorithm>

#include "machine/bulk_work.h"
#include "machine/vm.h"

namespace loopcast {
namespace {

// Past these an object is a dictionary, and sharing its shape would only leak shapes.
constexpr std::size_t kMostSharedProperties = 48;
constexpr std::size_t kMostTransitions = 64;
constexpr std::size_t kMostTransitionsFromSource = 1024;
constexpr std::uint32_t kMostExpectedSlots = 16;

}  // namespace

Object::~Object() {
  if (has(kOwnsSlots)) Heap::free_values(this, {slots_, capacity_});
}

void Object::trace(Tracer& tracer) const {
  tracer.visit(shape_);
  if (has(kOwnsSlots)) Tracer::keep_storage({slots_, capacity_});
  tracer.visit_all(std::span(slots_, shape_->entries().size()));
}

void Accessor::trace(Tracer& tracer) const {
  tracer.visit(getter);
  tracer.visit(setter);
}

void Object::grow_slots() {
  const std::uint32_t capacity = std::max(kUsualSlots, capacity_ * 2);
  Value* slots = Heap::allocate_values(this, capacity);
  copy_values({slots_, capacity_}, slots);
  if (has(kOwnsSlots)) Heap::free_values(this, {slots_, capacity_});
  add_flags(kOwnsSlots);
  slots_ = slots;
  capacity_ = capacity;
}

void Object::take_own_shape(Vm& vm) {
  if (!shape_->is_shared()) return;
  materialize_all(vm);
  Shape* own = vm.new_shape(prototype());
  own->is_shared_ = false;
  own->entries_ = shape_->entries_;
  own->rebuild_index();
  shape_ = own;
}

// Comes before each change in place, and ends every cache that relied on the shape.
void Object::change_own_shape(Vm& vm) {
  take_own_shape(vm);
  shape_->id_ = ++vm.last_shape_id_;
  if (shape_->is_prototype_) ++vm.prototype_epoch_;
}

void Object::make_exotic(Vm& vm) {
  add_flags(kExoticNames | kExoticIndices);
  if (!shape_->is_shared() || !shape_->entries_.empty()) return take_own_shape(vm);
  for (; shape_->exotic_class_ != &typeid(*this); shape_ = shape_->next_exotic_) {
    if (shape_->next_exotic_ != nullptr) continue;
    shape_->next_exotic_ = vm.new_shape(prototype());
    shape_->next_exotic_->exotic_class_ = &typeid(*this);
  }
}

void Object::add_property(Vm& vm, PropertyKey key, Value value, Attributes attributes, KeyOrigin origin) {
  if (has(kLazy) && shape_->spec() == nullptr) materialize_all(vm);
  const auto slot = static_cast<std::uint32_t>(shape_->entries_.size());
  if (shape_->is_shared()) {
    for (const auto& [added, next] : shape_->transitions_) {
      if (added.key == key && added.attributes == attributes) return append_slot(next, slot, value);
    }
    const std::size_t most_transitions = origin == KeyOrigin::kSource ? kMostTransitionsFromSource : kMostTransitions;
    if (slot < kMostSharedProperties && shape_->transitions_.size() < most_transitions) {
      Shape* next = vm.new_shape(prototype());
      next->entries_.reserve(slot + 1);
      next->entries_ = shape_->entries_;
      next->append({key, attributes});
      shape_->transitions_.push_back({{key, attributes}, next});
      std::uint8_t& expected = vm.shape_for(prototype())->expected_slots_;
      if (slot >= expected && slot < kMostExpectedSlots) expected = slot + 1;
      return append_slot(next, slot, value);
    }
  }
  change_own_shape(vm);
  if (key.is_index() && shape_->is_prototype_) vm.prototype_has_elements_ = true;
  shape_->append({key, attributes});
  append_slot(shape_, slot, value);
}

void Object::put(Vm& vm, PropertyKey key, Value value, Attributes attributes) {
  const std::uint32_t slot = find_slot(vm, key);
  if (slot == Shape::kAbsent) {
    add_property(vm, key, value, attributes);
  } else {
    if (shape_->entries_[slot].attributes != attributes) {
      change_own_shape(vm);
      shape_->entries_[slot].attributes = attributes;
    }
    slots_[slot] = value;
  }
  add_flags(kModified);
}

Value Object::peek(Vm& vm, PropertyKey key) {
  const std::uint32_t slot = find_slot(vm, key);
  const bool is_data = slot != Shape::kAbsent && (shape_->entries_[slot].attributes & kAccessor) == 0;
  return is_data ? vm.keep(slots_[slot]) : Value::empty();
}

bool Object::copy_plain_properties(const Object& source) {
  const std::vector<Shape::Entry>& entries = source.shape_->entries_;
  const auto is_plain = [](const Shape::Entry& entry) {
    return entry.attributes == kPlainProperty && entry.key.is_name();
  };
  if (!shape_->entries_.empty() || !source.shape_->is_shared() || source.prototype() != prototype() ||
      ((flags_ | source.flags_) & (kExoticNames | kExoticIndices | kLazy | kNotExtensible)) != 0 ||
      !std::all_of(entries.begin(), entries.end(), is_plain)) {
    return false;
  }
  while (capacity_ < entries.size()) grow_slots();
  copy_values({source.slots_, entries.size()}, slots_);
  shape_ = source.shape_;
  return true;
}

Completion<bool> Object::delete_property(Vm& vm, PropertyKey key) {
  const MaybeDescriptor current = TRY(Object::get_own_property(vm, key));
  if (!current) return true;
  if (!*current->configurable) return false;
  materialize_all(vm);  // Or the row would come back.
  change_own_shape(vm);
  add_flags(kModified);
  std::vector<Shape::Entry>& entries = shape_->entries_;
  const std::uint32_t slot = shape_->slot_of(key);
  entries[slot] = {};
  slots_[slot] = {};
  if (++shape_->deleted_ * 2 > entries.size()) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < entries.size(); ++at) {
      if (!entries[at].key.exists()) continue;
      slots_[kept] = slots_[at];
      entries[kept++] = entries[at];
    }
    entries.resize(kept);
    shape_->deleted_ = 0;
    shape_->rebuild_index();
  }
  return true;
}

Completion<bool> Object::set_prototype_of(Vm& vm, Object* prototype) {
  if (prototype == this->prototype()) return true;
  if (has(kNotExtensible) || this == vm.intrinsic(Intrinsic::kObjectPrototype)) return false;
  // A proxy stores no prototype, and so ends the search.
  std::size_t depth = 0;
  for (const Object* above = prototype; above != nullptr; above = above->prototype(), ++depth) {
    if (above == this) return false;
  }
  note_bulk_work(this, depth, Effort::kConvert);
  vm.shape_for(prototype);  // Marks it as a prototype.
  change_own_shape(vm);
  shape_->prototype_ = prototype;
  add_flags(kModified);
  return true;
}

Completion<bool> Object::prevent_extensions(Vm& vm) {
  materialize_all(vm);
  change_own_shape(vm);
  add_flags(kNotExtensible);
  return true;
}

Shape* Vm::shape_for(Object* prototype) {
  if (prototype == nullptr) return orphan_shape_ != nullptr ? orphan_shape_ : orphan_shape_ = new_shape(nullptr);
  if (Shape* known = prototype->shape()->instances_) return known;
  // Elements of a prototype must pass through add_property, which notices them.
  if (auto* array = prototype->as<Array>()) {
    array->make_sparse(*this);
  } else if (prototype->has(Object::kExoticIndices) && prototype->shape()->spec() == nullptr) {
    prototype_has_elements_ = true;
  }
  prototype->take_own_shape(*this);
  Shape* shape = prototype->shape();
  shape->is_prototype_ = true;
  for (const Shape::Entry& entry : shape->entries()) prototype_has_elements_ |= entry.key.is_index();
  return shape->instances_ = new_shape(prototype);
}

}  // namespace loopcast
