#pragma once

#include <vector>

#include "machine/primitives.h"

namespace loopcast {

struct ObjectSpec;

using Attributes = std::uint8_t;
inline constexpr Attributes kWritable = 1;
inline constexpr Attributes kEnumerable = 2;
inline constexpr Attributes kConfigurable = 4;
inline constexpr Attributes kAccessor = 8;
inline constexpr Attributes kFrozen = 0;
inline constexpr Attributes kHiddenProperty = kWritable | kConfigurable;  // As builtin methods are.
inline constexpr Attributes kPlainProperty = kWritable | kEnumerable | kConfigurable;

// An object's prototype and the layout of its slots. Objects that were built alike share one; a prototype, an exotic
// object or one that is used as a dictionary has its own, which changes in place and then gets a new id.
class Shape final : public Cell {
 public:
  struct Entry {
    PropertyKey key;  // None where a property was deleted.
    Attributes attributes = 0;
  };
  static constexpr std::uint32_t kAbsent = UINT32_MAX;

  Shape(std::uint32_t id, Object* prototype) : id_(id), prototype_(prototype) {}

  [[nodiscard]] std::uint32_t id() const { return id_; }
  [[nodiscard]] Object* prototype() const { return prototype_; }
  [[nodiscard]] bool is_shared() const { return is_shared_; }
  [[nodiscard]] const ObjectSpec* spec() const { return spec_; }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }  // By slot.
  [[nodiscard]] std::uint32_t slot_of(PropertyKey key) const;
  void trace(Tracer& tracer) const override;

 private:
  friend class Object;
  friend class Vm;

  void append(Entry entry);
  void rebuild_index();
  void add_to_index(std::uint32_t slot);

  bool is_shared_ = true;
  bool is_prototype_ = false;
  std::uint32_t id_;
  std::uint32_t deleted_ = 0;
  Object* prototype_;
  const ObjectSpec* spec_ = nullptr;
  Shape* instances_ = nullptr;  // On a prototype's shape: the empty shape of objects that inherit from it.
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> index_;  // A hash table of slots, once a scan would be slow.
  std::vector<Shape*> transitions_;   // Each has one entry more.
  OutsideBytes outside_;
};

}  // namespace loopcast
