#pragma once

#include <vector>

#include "machine/heap.h"

namespace loopcast {

// A hash table under SameValueZero that keeps insertion order and may change while it is walked. It lives in a cell.
class OrderedTable final : public WeakTable {
 public:
  struct Entry {
    Value key;  // Empty once it is removed.
    Value value;
  };
  // A place in the order. It stays right through any change to the table.
  struct Cursor {
    std::uint64_t serial = 0;
    std::size_t likely_index = 0;
  };

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Value get(Value key) const;  // Empty if there is none.
  [[nodiscard]] bool has(Value key) const { return !get(key).is_empty(); }
  void set(Value key, Value value);
  void add(Value key);  // With itself as the value, as in a set.
  bool remove(Value key);
  void clear();

  // The entry at the cursor, which moves past it, or null at the end. Stale after a change.
  const Entry* next(Cursor& cursor) const;
  [[nodiscard]] std::vector<Entry> entries_from(Cursor cursor) const;
  void trace(Tracer& tracer) const { trace_entries(tracer, false); }
  void trace_entries(Tracer& tracer, bool only_marked) const override;
  void forget_unmarked() override;

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;
  struct Slot {
    Entry entry;
    std::uint64_t serial;
    std::uint32_t hash;
    std::uint32_t next_in_bucket;
  };

  [[nodiscard]] std::uint32_t find(Value key, std::uint32_t hash) const;
  void link(std::uint32_t index);
  void rebuild();

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> buckets_;
  std::size_t size_ = 0;
  std::size_t first_live_ = 0;  // Makes evicting the oldest entry, as a cache does, constant time.
  std::uint64_t next_serial_ = 0;
  OutsideBytes outside_;
};

}  // namespace loopcast
