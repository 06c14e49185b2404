#pragma once

#include "builtins/collections/ordered_table.h"
#include "builtins/iterator/iteration_kind.h"
#include "machine/iteration.h"
#include "machine/spec.h"

namespace loopcast {

// A Map, Set, WeakMap or WeakSet. In a set each value is its key.
class Collection final : public Object {
 public:
  enum class Type : std::uint8_t { kMap, kSet, kWeakMap, kWeakSet };

  Collection(Shape* shape, Type type) : Object(shape), type_(type) {}
  static Collection* make(Vm& vm, Type type);

  [[nodiscard]] Type type() const { return type_; }
  [[nodiscard]] std::string_view type_name() const;  // "Map"
  [[nodiscard]] bool is_map() const { return type_ == Type::kMap || type_ == Type::kWeakMap; }
  [[nodiscard]] bool is_weak() const { return type_ >= Type::kWeakMap; }
  [[nodiscard]] OrderedTable& table() { return table_; }
  [[nodiscard]] std::size_t size() const { return table_.size(); }
  [[nodiscard]] std::vector<OrderedTable::Entry> entries() const { return table_.entries_from({}); }  // Not rooted.
  void trace(Tracer& tracer) const override;

 private:
  Type type_;
  OrderedTable table_;
};

// A Map Iterator or a Set Iterator.
class CollectionIterator final : public NativeIterator {
 public:
  using NeedsNoDestructor = CollectionIterator;

  CollectionIterator(Shape* shape, Collection* collection, IterationKind kind);

  [[nodiscard]] bool is_of_map() const { return collection_->is_map(); }
  [[nodiscard]] IterationKind iteration_kind() const { return iteration_kind_; }
  [[nodiscard]] std::vector<OrderedTable::Entry> remaining_entries() const;  // Not rooted.
  Completion<Value> step(Vm& vm) override;
  void trace(Tracer& tracer) const override;

 private:
  Collection* collection_;
  OrderedTable::Cursor cursor_;
  IterationKind iteration_kind_;
  bool is_done_ = false;
};

class WeakRef final : public Object {
 public:
  WeakRef(Shape* shape, Value target) : Object(shape), target_(target) {}
  [[nodiscard]] Value target() const { return target_; }
  void trace(Tracer& tracer) const override;

 private:
  Value target_;
};

}  // namespace loopcast
