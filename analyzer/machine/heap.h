#pragma once

// A non-moving mark-sweep heap. It collects only when JavaScript runs (at a call, a loop or between jobs) and never
// scans the native stack. Every new cell, and every value that get(), call() and their kin return, sits on a root
// stack that is cut back when the builtin or job returns. So native code needs no rooting, with two exceptions:
//   - a value taken out of a container (an array's elements, a queue) and used after a call needs Vm::keep;
//   - a long loop opens a RootScope for each round, so that its garbage can be collected.

#include <array>
#include <cstddef>
#include <new>
#include <vector>

#include "machine/value.h"

namespace loopcast {

class Tracer {
 public:
  void visit(const Cell* cell) {
    if (cell == nullptr || cell->marked_) return;
    cell->marked_ = true;
    pending_.push_back(cell);
  }
  void visit(Value value) {
    if (value.is_cell()) visit(value.as_cell());
  }
  template <std::derived_from<Cell> T>
  void visit(T* cell) {
    visit(static_cast<const Cell*>(cell));
  }
  template <typename Range>
  void visit_all(const Range& range) {
    for (const auto& item : range) visit(item);
  }
  void finish();

 private:
  std::vector<const Cell*> pending_;
};

class Heap {
 public:
  explicit Heap(bool stress);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;
  ~Heap();

  static Heap& of(const Cell* cell) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return *reinterpret_cast<Block*>(reinterpret_cast<std::uintptr_t>(cell) & ~(kBlockBytes - 1))->heap;
  }

  // Not rooted: for the machine's hot paths, which store the cell at once. All else uses Vm::make.
  template <typename T, typename... Arguments>
  T* make_unrooted(std::size_t extra_bytes, Arguments&&... arguments) {
    return new (allocate(sizeof(T) + extra_bytes)) T(static_cast<Arguments&&>(arguments)...);
  }

  void keep(Cell* cell) { roots_.push_back(cell); }
  [[nodiscard]] std::size_t root_count() const { return roots_.size(); }
  void cut_roots(std::size_t count) { roots_.erase(roots_.begin() + static_cast<std::ptrdiff_t>(count), roots_.end()); }

  // Memory that a cell holds outside the heap counts towards collections and the budget.
  void add_outside_bytes(std::size_t bytes) {
    outside_bytes_ += bytes;
    until_collection_ -= static_cast<std::ptrdiff_t>(bytes);
  }
  void remove_outside_bytes(std::size_t bytes) { outside_bytes_ -= bytes; }

  [[nodiscard]] std::size_t bytes_since_collection() const { return interval_ - until_collection_; }
  [[nodiscard]] bool wants_collection() const { return until_collection_ <= 0; }
  [[nodiscard]] std::size_t bytes_in_use() const { return block_bytes_ + outside_bytes_; }
  [[nodiscard]] std::vector<Cell*> cells() const;  // Also garbage that is not yet collected.
  void trace_roots(Tracer& tracer) const { tracer.visit_all(roots_); }
  void sweep();

 private:
  static constexpr std::size_t kBlockBytes = 16384;
  static constexpr std::size_t kGrain = 16;
  static constexpr std::size_t kFineClasses = 17;  // In steps of kGrain; coarser ones double.
  static constexpr std::size_t kClasses = kFineClasses + 4;

  struct alignas(kGrain) Block {
    Heap* heap;
    std::size_t cell_bytes;
    std::byte* end;  // Of the cells that were ever handed out.
    std::byte* begin() { return reinterpret_cast<std::byte*>(this + 1); }
  };
  struct FreeCell final : Cell {
    explicit FreeCell(FreeCell* following) : Cell(CellKind::kFree), next(following) {}
    FreeCell* next;
  };

  void* allocate(std::size_t bytes) {
    const std::size_t size_class = (bytes + kGrain - 1) / kGrain;
    if (size_class >= kFineClasses || free_[size_class] == nullptr) return allocate_slowly(bytes);
    until_collection_ -= static_cast<std::ptrdiff_t>(size_class * kGrain);
    FreeCell* cell = free_[size_class];
    free_[size_class] = cell->next;
    return cell;
  }
  static std::size_t class_of(std::size_t bytes);
  void* allocate_slowly(std::size_t bytes);
  Block* add_block(std::size_t cell_bytes);
  std::size_t sweep(Block& block);
  void release(Block* block);

  std::ptrdiff_t interval_;
  std::ptrdiff_t until_collection_;
  std::array<FreeCell*, kClasses> free_{};
  std::array<Block*, kClasses> filling_{};
  std::vector<Cell*> roots_;
  std::vector<Block*> blocks_;
  std::size_t block_bytes_ = 0;
  std::size_t outside_bytes_ = 0;
  bool stress_;
};

// Keeps the heap's count of what one cell holds outside it.
class OutsideBytes {
 public:
  OutsideBytes() = default;
  OutsideBytes(const OutsideBytes&) = delete;
  OutsideBytes& operator=(const OutsideBytes&) = delete;
  ~OutsideBytes() {
    if (bytes_ != 0) heap().remove_outside_bytes(bytes_);
  }
  void set(std::size_t bytes) {
    if (bytes == bytes_) return;
    heap().remove_outside_bytes(bytes_);
    heap().add_outside_bytes(bytes_ = bytes);
  }

 private:
  // It is a member of a cell, and so lies in that cell's block.
  Heap& heap() { return Heap::of(reinterpret_cast<const Cell*>(this)); }
  std::size_t bytes_ = 0;
};

}  // namespace loopcast
