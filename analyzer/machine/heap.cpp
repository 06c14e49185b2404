#include "machine/heap.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

#ifdef LOOPCAST_SANITIZE
#include <sanitizer/asan_interface.h>
#endif

namespace loopcast {
namespace {

// Small enough for the cache, and more than a puzzle ever allocates.
constexpr std::size_t kSmallestInterval = std::size_t{768} * 1024;
// Leaves room for malloc's own header, so that aligned blocks lie back to back.
constexpr std::size_t kMallocHeader = 16;

// Replays reuse the blocks of the run before, whose pages are already mapped.
class SpareBlocks {
 public:
  SpareBlocks() = default;
  SpareBlocks(const SpareBlocks&) = delete;
  SpareBlocks& operator=(const SpareBlocks&) = delete;
  ~SpareBlocks() {
    for (void* block : blocks_) std::free(block);
  }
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
  bool give(void* block) {
    constexpr std::size_t kMost = 64;
    if (blocks_.size() == kMost) return false;
    blocks_.push_back(block);
    return true;
  }

 private:
  std::vector<void*> blocks_;
};

}  // namespace

void Tracer::finish() {
  while (!pending_.empty()) {
    const Cell* cell = pending_.back();
    pending_.pop_back();
    cell->trace(*this);
  }
}

Heap::Heap(bool stress) : interval_(stress ? 0 : kSmallestInterval), until_collection_(interval_), stress_(stress) {
  roots_.reserve(128);
}

Heap::~Heap() {
  for (Block* block : blocks_) {
    for (std::byte* at = block->begin(); at != block->end; at += block->cell_bytes)
      reinterpret_cast<Cell*>(at)->~Cell();
    release(block);
  }
}

std::vector<Cell*> Heap::cells() const {
  std::vector<Cell*> all;
  for (Block* block : blocks_) {
    for (std::byte* at = block->begin(); at != block->end; at += block->cell_bytes) {
      if (auto* cell = reinterpret_cast<Cell*>(at); cell->kind_ != CellKind::kFree) all.push_back(cell);
    }
  }
  return all;
}

// kClasses for a cell that needs a block of its own.
std::size_t Heap::class_of(std::size_t bytes) {
  const std::size_t grains = (bytes + kGrain - 1) / kGrain;
  if (grains < kFineClasses) return grains;
  return std::min(kClasses, kFineClasses + std::bit_width((grains - 1) / (kFineClasses - 1)) - 1);
}

void* Heap::allocate_slowly(std::size_t bytes) {
  const std::size_t size_class = class_of(bytes);
  const bool is_coarse = size_class >= kFineClasses && size_class < kClasses;
  const std::size_t cell_bytes = is_coarse ? std::bit_ceil(bytes) : (bytes + kGrain - 1) / kGrain * kGrain;
  until_collection_ -= static_cast<std::ptrdiff_t>(cell_bytes);
  if (size_class < kClasses && free_[size_class] != nullptr) {
    FreeCell* cell = free_[size_class];
    free_[size_class] = cell->next;
    return cell;
  }
  Block* block = size_class < kClasses ? filling_[size_class] : nullptr;
  if (block == nullptr || block->end + cell_bytes > reinterpret_cast<std::byte*>(block) + kBlockBytes - kMallocHeader) {
    block = add_block(cell_bytes);
    if (size_class < kClasses) filling_[size_class] = block;
  }
  block->end += cell_bytes;
  return block->end - cell_bytes;
}

Heap::Block* Heap::add_block(std::size_t cell_bytes) {
  const std::size_t bytes = std::max(kBlockBytes - kMallocHeader, sizeof(Block) + cell_bytes);
  void* memory = bytes < kBlockBytes ? SpareBlocks::of_this_thread().take() : nullptr;
  if (memory == nullptr && posix_memalign(&memory, kBlockBytes, bytes) != 0) std::abort();
  auto* block = new (memory) Block{.heap = this, .cell_bytes = cell_bytes};
  block->end = block->begin();
  block_bytes_ += std::max(kBlockBytes, cell_bytes);
  blocks_.push_back(block);
  return block;
}

void Heap::release(Block* block) {
  block_bytes_ -= std::max(kBlockBytes, block->cell_bytes);
  if (stress_ || block->cell_bytes > kBlockBytes || !SpareBlocks::of_this_thread().give(block)) std::free(block);
}

// Frees what is not marked, and returns the bytes that stay.
std::size_t Heap::sweep(Block& block) {
  const std::size_t size_class = class_of(block.cell_bytes);
  FreeCell* first_free = size_class < kClasses ? free_[size_class] : nullptr;
  std::size_t live_bytes = 0;
  for (std::byte* at = block.end; at != block.begin();) {
    at -= block.cell_bytes;
    auto* cell = reinterpret_cast<Cell*>(at);
    if (cell->marked_) {
      cell->marked_ = false;
      live_bytes += block.cell_bytes;
      continue;
    }
#ifdef LOOPCAST_SANITIZE
    // A cell that is never used again can be poisoned, which shows AddressSanitizer any use after collection.
    if (stress_) {
      if (cell->kind_ == CellKind::kFree) continue;
      cell->~Cell();
      new (at) FreeCell(nullptr);
      ASAN_POISON_MEMORY_REGION(at + sizeof(Cell), block.cell_bytes - sizeof(Cell));
      continue;
    }
#endif
    if (cell->kind_ != CellKind::kFree) {
      cell->~Cell();
      if (stress_) std::memset(at, 0xDB, block.cell_bytes);  // So that a stale pointer fails loudly.
    }
    first_free = new (at) FreeCell(first_free);
  }
  if (size_class < kClasses) free_[size_class] = first_free;
  return live_bytes;
}

void Heap::sweep() {
  free_.fill(nullptr);
  std::size_t live_bytes = 0;
  std::size_t empty_bytes = 0;
  std::erase_if(blocks_, [&](Block* block) {
    const auto free_before = free_[std::min(class_of(block->cell_bytes), kClasses - 1)];
    const std::size_t live = sweep(*block);
    live_bytes += live;
    const std::size_t size_class = class_of(block->cell_bytes);
    if (live > 0) return false;
    if (size_class < kClasses) {
      if (!stress_ && (empty_bytes += kBlockBytes) <= 2 * kSmallestInterval) return false;
      free_[size_class] = free_before;
      if (filling_[size_class] == block) filling_[size_class] = nullptr;
    }
    release(block);
    return true;
  });
  // Even under stress a big heap is not collected at every safepoint, or tests would take quadratic time.
  const std::size_t in_use = live_bytes + outside_bytes_;
  const std::size_t stressed = in_use < kSmallestInterval / 4 ? 0 : in_use / 16;
  until_collection_ = interval_ = static_cast<std::ptrdiff_t>(stress_ ? stressed : std::max(kSmallestInterval, in_use));
}

}  // namespace loopcast
