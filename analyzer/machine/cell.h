#pragma once

#include <cstdint>
#include <type_traits>
#include <typeinfo>

namespace loopcast {

class Tracer;

// The classes that hot paths test for. All others are kInternal or kObject, and are told apart by their type.
enum class CellKind : std::uint8_t {
  kFree,
  kInternal,
  kString,
  kSymbol,
  kBigInt,
  kUnknown,
  kObject,
  kArray,
  kClosure,
  kNativeFunction,
  kPromise,
  kIterator,
};

// Anything that lives on the collected heap. Make one with Vm::make. A class that is made in great numbers, and whose
// destructor has nothing to do, says `using NeedsNoDestructor = ItsOwnName`.
class Cell {
 public:
  Cell(const Cell&) = delete;
  Cell& operator=(const Cell&) = delete;
  virtual ~Cell() = default;  // Must not touch other cells.

  // Visits every cell that this one holds. An override also calls its base.
  virtual void trace(Tracer& /*tracer*/) const {}

  [[nodiscard]] CellKind kind() const { return kind_; }
  [[nodiscard]] bool is_marked() const { return marked_; }

  // This cell as a T, or null.
  template <typename T>
  [[nodiscard]] T* as() {
    if constexpr (requires { requires std::is_same_v<typename T::OwnsKind, T>; }) {
      return kind_ == T::kKind ? static_cast<T*>(this) : nullptr;
    } else if constexpr (std::is_final_v<T>) {
      return &typeid(*this) == &typeid(T) ? static_cast<T*>(this) : nullptr;  // `==` would compare their names.
    } else {
      return dynamic_cast<T*>(this);
    }
  }

 protected:
  explicit Cell(CellKind kind = CellKind::kInternal) : kind_(kind) {}

 private:
  friend class Heap;
  friend class Tracer;
  CellKind kind_;
  mutable bool marked_ = false;
};

}  // namespace loopcast
