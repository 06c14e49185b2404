#include "builtins/collections/ordered_table.h"

#include <algorithm>
#include <bit>

#include "machine/bigint.h"
#include "machine/operations.h"

namespace loopcast {
namespace {

// Equal numbers get equal bits.
Value canonical(Value key) { return key.is_number() && !key.is_int() ? Value::number(key.as_number() + 0.0) : key; }

bool is_unmarked(Value key) { return key.is_cell() && !key.as_cell()->is_marked(); }

std::uint32_t hash_of(Value key) {
  if (key.is_string()) return key.as_string()->hash();
  const std::uint64_t bits = key.is_bigint() ? std::bit_cast<std::uint64_t>(key.as_bigint()->to_number()) : key.bits();
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15ULL;
  return static_cast<std::uint32_t>(((bits ^ (bits >> 32)) * kGoldenRatio) >> 32);
}

}  // namespace

std::uint32_t OrderedTable::find(Value key, std::uint32_t hash) const {
  if (buckets_.empty()) return kNone;
  std::uint32_t index = buckets_[hash & (buckets_.size() - 1)];
  for (; index != kNone; index = slots_[index].next_in_bucket) {
    const Slot& slot = slots_[index];
    if (slot.hash == hash && (slot.entry.key.is(key) || same_value(slot.entry.key, key))) break;
  }
  return index;
}

Value OrderedTable::get(Value key) const {
  key = canonical(key);
  const std::uint32_t index = find(key, hash_of(key));
  return index != kNone ? slots_[index].entry.value : Value::empty();
}

void OrderedTable::set(Value key, Value value) {
  key = canonical(key);
  const std::uint32_t hash = hash_of(key);
  if (const std::uint32_t index = find(key, hash); index != kNone) {
    slots_[index].entry.value = value;
    return;
  }
  if (slots_.size() == buckets_.size()) rebuild();
  slots_.push_back({{key, value}, next_serial_++, hash, kNone});
  link(static_cast<std::uint32_t>(slots_.size() - 1));
  ++size_;
}

void OrderedTable::add(Value key) {
  key = canonical(key);
  set(key, key);
}

bool OrderedTable::remove(Value key) {
  key = canonical(key);
  const std::uint32_t hash = hash_of(key);
  const std::uint32_t index = find(key, hash);
  if (index == kNone) return false;
  std::uint32_t* reference = &buckets_[hash & (buckets_.size() - 1)];
  while (*reference != index) reference = &slots_[*reference].next_in_bucket;
  *reference = slots_[index].next_in_bucket;
  slots_[index].entry = {Value::empty(), Value::empty()};
  --size_;
  while (first_live_ < slots_.size() && slots_[first_live_].entry.key.is_empty()) ++first_live_;
  if (size_ < slots_.size() / 4) rebuild();
  return true;
}

void OrderedTable::clear() {
  slots_.clear();
  size_ = 0;
  rebuild();
}

void OrderedTable::link(std::uint32_t index) {
  std::uint32_t& head = buckets_[slots_[index].hash & (buckets_.size() - 1)];
  slots_[index].next_in_bucket = head;
  head = index;
}

// Drops removed entries, and leaves room for at least half as many again.
void OrderedTable::rebuild() {
  constexpr std::size_t kLeastCapacity = 8;
  const std::size_t capacity = std::bit_ceil(std::max(size_ + size_ / 2, kLeastCapacity));
  std::vector<Slot> live;
  live.reserve(capacity);
  for (const Slot& slot : slots_) {
    if (!slot.entry.key.is_empty()) live.push_back(slot);
  }
  slots_ = std::move(live);
  buckets_ = std::vector<std::uint32_t>(capacity, kNone);
  for (std::uint32_t index = 0; index < slots_.size(); ++index) link(index);
  first_live_ = 0;
  outside_.set(capacity * (sizeof(Slot) + sizeof(std::uint32_t)));
}

const OrderedTable::Entry* OrderedTable::next(Cursor& cursor) const {
  std::size_t index = cursor.likely_index;
  const bool has_moved = index > slots_.size() || (index > 0 && slots_[index - 1].serial + 1 != cursor.serial);
  if (has_moved) {
    const auto is_behind = [&](const Slot& slot) { return slot.serial < cursor.serial; };
    index = static_cast<std::size_t>(std::partition_point(slots_.begin(), slots_.end(), is_behind) - slots_.begin());
  }
  for (index = std::max(index, first_live_); index < slots_.size(); ++index) {
    const Slot& slot = slots_[index];
    if (slot.entry.key.is_empty()) continue;
    cursor = {slot.serial + 1, index + 1};
    return &slot.entry;
  }
  return nullptr;
}

std::vector<OrderedTable::Entry> OrderedTable::entries_from(Cursor cursor) const {
  std::vector<Entry> entries;
  while (const Entry* entry = next(cursor)) entries.push_back(*entry);
  return entries;
}

void OrderedTable::trace_entries(Tracer& tracer, bool only_marked) const {
  for (const Slot& slot : slots_) {
    if (only_marked && is_unmarked(slot.entry.key)) continue;
    tracer.visit(slot.entry.key);
    tracer.visit(slot.entry.value);
  }
}

void OrderedTable::forget_unmarked() {
  const std::size_t before = size_;
  for (Slot& slot : slots_) {
    if (!is_unmarked(slot.entry.key)) continue;
    slot.entry = {Value::empty(), Value::empty()};
    --size_;
  }
  if (size_ != before) rebuild();
}

}  // namespace loopcast
