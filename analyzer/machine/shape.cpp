#include "machine/shape.h"

#include <bit>

#include "machine/object.h"

namespace loopcast {
namespace {

constexpr std::size_t kLongestScan = 8;

}  // namespace

std::uint32_t Shape::slot_by_index(PropertyKey key) const {
  for (std::size_t at = key.hash();; ++at) {
    const std::uint32_t slot = index_[at & (index_.size() - 1)];
    if (slot == kAbsent || entries_[slot].key == key) return slot;
  }
}

void Shape::append(Entry entry) {
  entries_.push_back(entry);
  if (entries_.size() * 2 > index_.size()) {
    rebuild_index();
  } else {
    add_to_index(entries_.size() - 1);
  }
}

void Shape::rebuild_index() {
  index_.assign(entries_.size() > kLongestScan ? std::bit_ceil(entries_.size() * 3) : 0, kAbsent);
  for (std::uint32_t slot = 0; !index_.empty() && slot < entries_.size(); ++slot) {
    if (entries_[slot].key.exists()) add_to_index(slot);
  }
  outside_.set(entries_.capacity() * sizeof(Entry) + index_.size() * sizeof(std::uint32_t));
}

void Shape::add_to_index(std::uint32_t slot) {
  // The place of a deleted entry is free too, or deleting and adding one key would make its search ever longer.
  const auto is_taken = [&](std::uint32_t other) { return other != kAbsent && entries_[other].key.exists(); };
  std::size_t at = entries_[slot].key.hash();
  while (is_taken(index_[at & (index_.size() - 1)])) ++at;
  index_[at & (index_.size() - 1)] = slot;
}

void Shape::trace(Tracer& tracer) const {
  tracer.visit(prototype_);
  tracer.visit(instances_);
  tracer.visit(next_exotic_);
  for (const Transition& transition : transitions_) tracer.visit(transition.next);
  for (const Entry& entry : entries_) entry.key.trace(tracer);
}

}  // namespace loopcast
