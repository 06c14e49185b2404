#include "machine/heap.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <utility>

#ifdef LOOPCAST_SANITIZE
#include <sanitizer/asan_interface.h>
#endif

namespace loopcast {
namespace {

// Small enough for the cache, and more than a puzzle ever allocates.
constexpr std::size_t kSmallestInterval = std::size_t{768} * 1024;
// Leaves room for malloc's own header, so that aligned blocks lie back to back.
constexpr std::size_t kMallocHeader = 16;

constexpr std::size_t kBytesForCells = HeapBlock::kBytes - kMallocHeader - sizeof(HeapBlock);
constexpr std::size_t kSpareBytes = std::size_t{1} << 20;

// Empty blocks, whose pages are already mapped. Replays reuse those of the run before.
class SpareBlocks {
 public:
  SpareBlocks() = default;
  SpareBlocks(const SpareBlocks&) = delete;
  SpareBlocks& operator=(const SpareBlocks&) = delete;
  ~SpareBlocks() { trim(0); }
  static SpareBlocks& of_this_thread() {
    thread_local SpareBlocks spare;
    return spare;
  }
  void* take() {
    if (blocks_.empty()) return nullptr;
    void* block = blocks_.back();
    blocks_.pop_back();
    return block;
  }
  void give(void* block) { blocks_.push_back(block); }
  void trim(std::size_t most_bytes) {
    while (blocks_.size() * HeapBlock::kBytes > most_bytes) std::free(take());
  }

 private:
  std::vector<void*> blocks_;
};

}  // namespace

void Tracer::finish() {
  // A long chain of keys through weak tables would take a pass for each link, so it is held strongly instead.
  constexpr int kMostWeakPasses = 4;
  for (int pass = 0; !pending_.empty(); ++pass) {
    while (!pending_.empty()) {
      const Cell* cell = pending_.back();
      pending_.pop_back();
      cell->trace(*this);
    }
    for (const WeakTable* table : weak_tables_) table->trace_entries(*this, pass < kMostWeakPasses);
  }
  for (WeakTable* table : weak_tables_) table->forget_unmarked();
}

// The first cell of the run.
struct Heap::FreeRun final : Cell {
  FreeRun(std::byte* run_end, FreeRun* following) : Cell(CellKind::kFree), end(run_end), next(following) {}

  std::byte* end;
  FreeRun* next;
};

// `visit` may destroy the cell, and write over those before it.
template <typename Visit>
void Heap::for_each_cell(HeapBlock& block, Visit visit) const {
  const Supply supply = supplies_[class_of(block.cell_bytes)];
  for (std::byte* at = block.begin(); at != block.end;) {
    auto* cell = reinterpret_cast<Cell*>(at);
    if (at == supply.next && at != supply.end) {
      at = supply.end;
    } else if (cell->kind_ == CellKind::kFree) {
      at = static_cast<FreeRun*>(cell)->end;
    } else {
      at += block.cell_bytes;
      visit(cell);
    }
  }
}

Heap::Heap(bool stress) : interval_(stress ? 0 : kSmallestInterval), until_collection_(interval_), stress_(stress) {}

Heap::~Heap() {
  for (HeapBlock* block : blocks_) {
    if (block->needs_destructors) for_each_cell(*block, [](Cell* cell) { cell->~Cell(); });
    release(block);
  }
  SpareBlocks::of_this_thread().trim(kSpareBytes);
}

std::vector<Cell*> Heap::cells() const {
  std::vector<Cell*> all;
  for (HeapBlock* block : blocks_) for_each_cell(*block, [&](Cell* cell) { all.push_back(cell); });
  return all;
}

void Heap::grow_roots() {
  root_capacity_ = std::max<std::size_t>(128, root_capacity_ * 2);
  roots_.resize(root_capacity_);
}

Value* Heap::allocate_values(const Cell* owner, std::size_t count) {
  const std::size_t bytes = count * sizeof(Value);
  if (count <= ValueStorage::kMostValues)
    return reinterpret_cast<Value*>(of(owner).make_unrooted<ValueStorage>(bytes) + 1);
  HeapBlock::of(owner).needs_destructors = true;
  of(owner).add_outside_bytes(bytes);
  return static_cast<Value*>(::operator new(bytes));
}

void Heap::free_values(const Cell* owner, std::span<Value> storage) {
  if (storage.size() <= ValueStorage::kMostValues) return;
  of(owner).remove_outside_bytes(storage.size_bytes());
  ::operator delete(storage.data());
}

// kClasses for a cell that needs a block of its own.
std::size_t Heap::class_of(std::size_t bytes) {
  const std::size_t grains = grains_of(bytes);
  if (grains < kFineClasses) return grains;
  return std::min<std::size_t>(kClasses, kFineClasses + std::bit_width((grains - 1) / (kFineClasses - 1)) - 1);
}

// A run counts as allocated as soon as it is begun, which leaves the fast path nothing to count.
void* Heap::allocate_slowly(std::size_t bytes) {
  const std::size_t size_class = class_of(bytes);
  const bool is_coarse = size_class >= kFineClasses && size_class < kClasses;
  const std::size_t cell_bytes = is_coarse ? std::bit_ceil(bytes) : grains_of(bytes) * kGrain;
  if (size_class == kClasses) {
    until_collection_ -= static_cast<std::ptrdiff_t>(cell_bytes);
    return add_block(cell_bytes, 1).begin();
  }
  Supply& supply = supplies_[size_class];
  if (supply.next == supply.end) {
    if (FreeRun* run = supply.runs) {
      supply = {reinterpret_cast<std::byte*>(run), run->end, run->next};
    } else {
      HeapBlock& block = add_block(cell_bytes, kBytesForCells / cell_bytes);
      supply = {block.begin(), block.end};
    }
    until_collection_ -= supply.end - supply.next;
  }
  return std::exchange(supply.next, supply.next + cell_bytes);
}

HeapBlock& Heap::add_block(std::size_t cell_bytes, std::size_t cells) {
  const std::size_t bytes = sizeof(HeapBlock) + std::max(kBytesForCells, cell_bytes);
  void* memory = cell_bytes <= kBytesForCells ? SpareBlocks::of_this_thread().take() : nullptr;
  if (memory == nullptr && posix_memalign(&memory, HeapBlock::kBytes, bytes) != 0) {
    if (const std::new_handler out_of_memory = std::get_new_handler()) out_of_memory();
    std::abort();
  }
  auto* block = new (memory) HeapBlock{.heap = this, .cell_bytes = cell_bytes};
  block->end = block->begin() + cells * cell_bytes;
  block_bytes_ += std::max(HeapBlock::kBytes, cell_bytes);
  blocks_.push_back(block);
  return *block;
}

void Heap::release(HeapBlock* block) {
  block_bytes_ -= std::max(HeapBlock::kBytes, block->cell_bytes);
  if (stress_ || block->cell_bytes > kBytesForCells) return std::free(block);
  SpareBlocks::of_this_thread().give(block);
}

// Frees what is not marked, and returns the bytes that stay.
std::size_t Heap::sweep(HeapBlock& block) {
  if (!block.has_marks && !block.needs_destructors && !stress_) return 0;
  FreeRun*& runs = supplies_[class_of(block.cell_bytes)].runs;
  std::byte* free_from = block.begin();
  const auto end_run = [&](std::byte* end) {
    if (free_from == end) return;
    auto* run = new (free_from) FreeRun(end, runs);
#ifdef LOOPCAST_SANITIZE
    // A run that is never used again can be poisoned, which shows AddressSanitizer any use after collection.
    if (stress_) return ASAN_POISON_MEMORY_REGION(run + 1, end - free_from - sizeof(FreeRun));
#endif
    runs = run;
  };
  std::size_t live_bytes = 0;
  for_each_cell(block, [&](Cell* cell) {
    auto* at = reinterpret_cast<std::byte*>(cell);
    if (cell->marked_) {
      cell->marked_ = false;
      live_bytes += block.cell_bytes;
      end_run(at);
      free_from = at + block.cell_bytes;
      return;
    }
    if (block.needs_destructors) cell->~Cell();
    if (stress_) std::memset(at, 0xDB, block.cell_bytes);  // So that a stale pointer fails loudly.
  });
  if (std::exchange(block.has_marks, false)) end_run(block.end);
  return live_bytes;
}

void Heap::sweep() {
  for (Supply& supply : supplies_) supply.runs = nullptr;
  std::size_t live_bytes = 0;
  std::erase_if(blocks_, [&](HeapBlock* block) {
    const std::size_t live = sweep(*block);
    live_bytes += live;
    if (live == 0) release(block);
    return live == 0;
  });
  for (Supply& supply : supplies_) supply.next = supply.end = nullptr;

  // Even under stress a big heap is not collected at every safepoint, or tests would take quadratic time.
  const std::size_t in_use = live_bytes + outside_bytes_;
  const std::size_t stressed = in_use < kSmallestInterval / 4 ? 0 : in_use / 16;
  until_collection_ = interval_ = static_cast<std::ptrdiff_t>(stress_ ? stressed : std::max(kSmallestInterval, in_use));
  SpareBlocks::of_this_thread().trim(std::max(kSpareBytes, live_bytes));
}

}  // namespace loopcast
