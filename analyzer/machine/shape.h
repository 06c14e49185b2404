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

// An object's prototype and the layout of its slots. Objects that were built alike share one; a prototype, or an
// object that is used as a dictionary, has its own, which changes in place and then gets a new id.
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
  [[nodiscard]] std::uint32_t slot_of(PropertyKey key) const {
    if (!index_.empty()) return slot_by_index(key);
    std::uint32_t slot = 0;
    for (const Entry& entry : entries_) {
      if (entry.key == key) return slot;
      ++slot;
    }
    return kAbsent;
  }
  // Of an empty shape: how many properties the objects that began with it have come to have.
  [[nodiscard]] std::uint32_t expected_slots() const { return expected_slots_; }
  void trace(Tracer& tracer) const override;

 private:
  friend class Object;
  friend class Vm;

  struct Transition {
    Entry added;
    Shape* next;
  };

  [[nodiscard]] std::uint32_t slot_by_index(PropertyKey key) const;
  void append(Entry entry);
  void rebuild_index();
  void add_to_index(std::uint32_t slot);

  bool is_shared_ = true;
  bool is_prototype_ = false;
  std::uint8_t expected_slots_ = 2;
  std::uint32_t id_;
  std::uint32_t deleted_ = 0;
  Object* prototype_;
  const ObjectSpec* spec_ = nullptr;
  Shape* instances_ = nullptr;  // On a prototype's shape: the empty shape of objects that inherit from it.
  // Each exotic class starts from an empty shape of its own, so that no cache takes its objects for any other's.
  Shape* next_exotic_ = nullptr;
  const std::type_info* exotic_class_ = nullptr;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> index_;  // A hash table of slots, once a scan would be slow.
  std::vector<Transition> transitions_;
  OutsideBytes outside_;
};

}  // namespace loopcast
