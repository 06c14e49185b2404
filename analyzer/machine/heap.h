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

class Heap;

// Cells of one size. It is aligned, so a cell's address leads to it.
struct alignas(16) HeapBlock {
  static constexpr std::size_t kBytes = 16384;

  static HeapBlock& of(const void* cell) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return *reinterpret_cast<HeapBlock*>(reinterpret_cast<std::uintptr_t>(cell) & ~(kBytes - 1));
  }
  std::byte* begin() { return reinterpret_cast<std::byte*>(this + 1); }

  Heap* heap;
  std::byte* end;
  std::size_t cell_bytes;
  // With neither of these, a sweep frees the block without looking inside.
  bool has_marks = false;
  bool needs_destructors = false;
};

// A few slots of an object or elements of an array, which follow the cell. Their owner traces them.
struct alignas(Value) ValueStorage final : Cell {
  using NeedsNoDestructor = ValueStorage;
  static constexpr std::size_t kMostValues = 30;
};

// A table whose entries live only as long as something else holds their keys.
class WeakTable {
 public:
  // Visits the values of the keys that are marked, or else every key and value.
  virtual void trace_entries(Tracer& tracer, bool only_marked) const = 0;
  virtual void forget_unmarked() = 0;

 protected:
  ~WeakTable() = default;
};

class Tracer {
 public:
  void visit(const Cell* cell) {
    if (cell == nullptr || cell->marked_) return;
    mark(cell);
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
  // Keeps what Heap::allocate_values gave, but not the values in it.
  static void keep_storage(Values storage) {
    if (storage.size() <= ValueStorage::kMostValues) mark(reinterpret_cast<const ValueStorage*>(storage.data()) - 1);
  }
  void visit_weakly(WeakTable* table) { weak_tables_.push_back(table); }
  void finish();

 private:
  static void mark(const Cell* cell) { HeapBlock::of(cell).has_marks = cell->marked_ = true; }

  std::vector<const Cell*> pending_;
  std::vector<WeakTable*> weak_tables_;
};

class Heap {
 public:
  explicit Heap(bool stress);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;
  ~Heap();

  static Heap& of(const Cell* cell) { return *HeapBlock::of(cell).heap; }

  // Not rooted: for the machine's hot paths, which store the cell at once. All else uses Vm::make.
  template <typename T, typename... Arguments>
  T* make_unrooted(std::size_t extra_bytes, Arguments&&... arguments) {
    void* place = allocate(sizeof(T) + extra_bytes);
    if constexpr (!requires { requires std::is_same_v<typename T::NeedsNoDestructor, T>; }) {
      HeapBlock::of(place).needs_destructors = true;
    }
    return new (place) T(static_cast<Arguments&&>(arguments)...);
  }

  // Uninitialised room, which `owner` passes to Tracer::keep_storage while it uses it, and then to free_values.
  static Value* allocate_values(const Cell* owner, std::size_t count);
  static void free_values(const Cell* owner, std::span<Value> storage);

  void keep(Cell* cell) {
    if (root_count_ == root_capacity_) [[unlikely]] {
      grow_roots();
    }
    roots_[root_count_++] = cell;
  }
  [[nodiscard]] std::size_t root_count() const { return root_count_; }
  void cut_roots(std::size_t count) { root_count_ = count; }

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
  void trace_roots(Tracer& tracer) const { tracer.visit_all(std::span(roots_.data(), root_count_)); }
  void sweep();

 private:
  static constexpr std::size_t kGrain = 16;
  static constexpr std::size_t kFewestGrains = 2;  // Room for a FreeRun.
  static constexpr std::size_t kFineClasses = 17;  // In steps of kGrain; coarser ones double.
  static constexpr std::size_t kClasses = kFineClasses + 4;

  struct FreeRun;
  // Where cells of one size come from: what is left of a run of free cells, and the runs after it.
  struct Supply {
    std::byte* next = nullptr;
    std::byte* end = nullptr;
    FreeRun* runs = nullptr;
  };

  static std::size_t grains_of(std::size_t bytes) {
    return bytes > kGrain ? (bytes + kGrain - 1) / kGrain : kFewestGrains;
  }
  void* allocate(std::size_t bytes) {
    const std::size_t grains = grains_of(bytes);
    if (grains >= kFineClasses || supplies_[grains].next == supplies_[grains].end) [[unlikely]] {
      return allocate_slowly(bytes);
    }
    std::byte* cell = supplies_[grains].next;
    supplies_[grains].next = cell + grains * kGrain;
    return cell;
  }
  static std::size_t class_of(std::size_t bytes);
  void* allocate_slowly(std::size_t bytes);
  HeapBlock& add_block(std::size_t cell_bytes, std::size_t cells);
  template <typename Visit>
  void for_each_cell(HeapBlock& block, Visit visit) const;
  std::size_t sweep(HeapBlock& block);
  void release(HeapBlock* block);
  void grow_roots();

  std::ptrdiff_t interval_;
  std::ptrdiff_t until_collection_;
  std::vector<Cell*> roots_;
  std::size_t root_count_ = 0;
  std::size_t root_capacity_ = 0;
  std::array<Supply, kClasses + 1> supplies_{};  // The last, for cells with a block of their own, stays empty.
  std::vector<HeapBlock*> blocks_;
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
