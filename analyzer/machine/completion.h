#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "machine/value.h"

namespace loopcast {

// A throw, or an abort that no `catch` or `finally` sees. The Vm holds the exception or the Abort.
struct [[nodiscard]] Abrupt {};

// NOLINTBEGIN(google-explicit-constructor, bugprone-forwarding-reference-overload)

// What anything that may run JavaScript returns.
template <typename T>
class [[nodiscard]] Completion {
 public:
  Completion(Abrupt /*unused*/) {}
  template <typename U = T>
  requires std::is_convertible_v<U&&, T> Completion(U&& value) : value_(std::in_place, std::forward<U>(value)) {}

  [[nodiscard]] bool is_abrupt() const { return !value_.has_value(); }
  [[nodiscard]] const T& value() const { return *value_; }
  T release() { return std::move(*value_); }

 private:
  std::optional<T> value_;
};

template <typename T>
concept SmallAndPlain = std::is_trivially_copyable_v<T> && std::is_default_constructible_v<T> && sizeof(T) <= 16;

// The same in two registers. An optional goes through memory a byte at a time, and reading it back stalls.
template <SmallAndPlain T>
class [[nodiscard]] Completion<T> {
 public:
  Completion(Abrupt /*unused*/) {}
  template <typename U = T>
  requires std::is_convertible_v<U&&, T> Completion(U&& value) : value_(std::forward<U>(value)), has_value_(1) {}

  [[nodiscard]] bool is_abrupt() const { return has_value_ == 0; }
  [[nodiscard]] const T& value() const { return value_; }
  T release() { return value_; }

 private:
  T value_{};
  std::uintptr_t has_value_ = 0;
};

template <>
class [[nodiscard]] Completion<Value> {
 public:
  Completion(Abrupt /*unused*/) : value_(Value::from_bits(Value::kAbrupt)) {}
  Completion(Value value) : value_(value) {}
  template <typename T>
  Completion(T* cell) : value_(cell) {}
  template <typename T>
  Completion(Completion<T*> other) : Completion(other.is_abrupt() ? Completion(Abrupt{}) : other.value()) {}

  [[nodiscard]] bool is_abrupt() const { return value_.bits() == Value::kAbrupt; }
  [[nodiscard]] Value value() const { return value_; }
  Value release() { return value_; }

 private:
  Value value_;
};

template <>
class [[nodiscard]] Completion<void> {
 public:
  Completion() = default;
  Completion(Abrupt /*unused*/) : abrupt_(true) {}

  [[nodiscard]] bool is_abrupt() const { return abrupt_; }
  void release() {}

 private:
  bool abrupt_ = false;
};

// NOLINTEND(google-explicit-constructor, bugprone-forwarding-reference-overload)

}  // namespace loopcast

// The value of a Completion, or returns from the enclosing function if it is abrupt: the specification's `?`.
#define TRY(...)                                                                        \
  ({                                                                                    \
    auto tried_completion = (__VA_ARGS__);                                              \
    if (__builtin_expect(tried_completion.is_abrupt(), 0)) return ::loopcast::Abrupt{}; \
    tried_completion.release();                                                         \
  })
