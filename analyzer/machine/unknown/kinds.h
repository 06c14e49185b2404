#pragma once

// The two kinds of unknown value: a number, which is a sum of variables, and anything else.

#include <string>
#include <utility>
#include <vector>

#include "machine/unknown/linear.h"

namespace loopcast {

class UnknownValue : public Unknown {
 public:
  static UnknownValue& of(Unknown& value) { return static_cast<UnknownValue&>(value); }
  [[nodiscard]] const std::string& expression() const { return expression_; }

  // What is computed from it is computed once, so that asking twice gives the same unknown. Empty the first time.
  Value& derived(const std::string& how);
  void trace(Tracer& tracer) const override;

 protected:
  explicit UnknownValue(std::string expression);

 private:
  std::string expression_;
  std::vector<std::pair<std::string, Value>> derived_;
};

class UnknownNumber final : public UnknownValue {
 public:
  UnknownNumber(std::string expression, Linear sum) : UnknownValue(std::move(expression)), sum_(std::move(sum)) {}
  // A plain number if the sum has no variable.
  static Value make(Vm& vm, std::string expression, Linear sum);

  [[nodiscard]] const Linear& sum() const { return sum_; }
  [[nodiscard]] UnknownType type() const override { return UnknownType::kNumber; }
  [[nodiscard]] std::string shown() const override;
  [[nodiscard]] Interval range() const override { return sum_.range(); }
  void trace(Tracer& tracer) const override;

 private:
  Linear sum_;
};

class Opaque final : public UnknownValue {
 public:
  Opaque(UnknownType type, std::string expression, std::string shown = {})
      : UnknownValue(std::move(expression)), type_(type), shown_(std::move(shown)) {}

  [[nodiscard]] UnknownType type() const override { return type_; }
  [[nodiscard]] std::string shown() const override { return shown_.empty() ? "⟨" + expression() + "⟩" : shown_; }
  void settle(Vm& vm, Value known);
  void trace(Tracer& tracer) const override;

  // What the forks so far have established.
  Value value = Value::empty();
  std::vector<Value> is_not;
  std::optional<bool> is_truthy;
  bool comes_from_code = false;  // The result of calling unknown code, so perhaps a promise.

 private:
  UnknownType type_;
  std::string shown_;
};

// How a value reads as an operand inside an expression.
std::string expression_of(Vm& vm, Value value);
// ToNumber, for a primitive or an unknown.
Completion<Value> to_number_keeping_unknown(Vm& vm, Value value);
Linear sum_of(Value number);

}  // namespace loopcast
