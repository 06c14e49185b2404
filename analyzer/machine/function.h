#pragma once

#include <array>
#include <memory>

#include "lowering/code.h"
#include "machine/spec.h"

namespace loopcast {

// Captured variables.
class Environment final : public Cell {
 public:
  using NeedsNoDestructor = Environment;
  static Environment* make_unrooted(Heap& heap, Environment* parent, std::uint32_t size) {
    return heap.make_unrooted<Environment>(size * sizeof(Value), parent, size);
  }
  Environment(Environment* parent, std::uint32_t size) : size_(size), parent_(parent) {
    for (Value& slot : slots()) slot = Value::empty();
  }
  [[nodiscard]] Environment* parent() const { return parent_; }
  [[nodiscard]] std::span<Value> slots() const {
    return {reinterpret_cast<Value*>(const_cast<Environment*>(this) + 1), size_};
  }
  void trace(Tracer& tracer) const override;

 private:
  std::uint32_t size_;
  Environment* parent_;
};

// Remembers where one instruction last found its property.
struct InlineCache {
  PropertyKey key;
  std::uint32_t shape_id = 0;
  std::uint32_t slot = 0;
  std::uint32_t epoch = 0;   // Of the prototypes, for a holder or a next shape.
  Object* holder = nullptr;  // The prototype that has it, or null for the object itself.
  Shape* next = nullptr;     // The shape after a store that adds it.
};

// A Code within one run: its constants as values, and its caches. They are filled in at the first call.
struct LinkedCode final : Cell {
  LinkedCode(const Code& linked, std::shared_ptr<const Program> owner)
      : code(linked),
        instructions(linked.instructions.data()),
        register_count(linked.register_count),
        parameter_count(linked.parameter_count),
        program(std::move(owner)) {}

  void link(Vm& vm);
  void trace(Tracer& tracer) const override;

  bool is_linked = false;
  bool enters_plainly = false;  // It is linked, is no class, and needs no list of its arguments.
  const Code& code;
  // Copies from the code, which save each call a load.
  const Instruction* instructions;
  std::uint32_t register_count;
  std::uint32_t parameter_count;
  std::shared_ptr<const Program> program;
  std::vector<String*> strings;
  std::vector<InlineCache> caches;
  std::vector<LinkedCode*> functions;
  std::vector<Object*> templates;
  std::vector<BigInt*> bigints;  // By the index of their digits, once they have been read.
};

// A function written in JavaScript. Its `length`, `name` and `prototype` are made on first use.
class Closure final : public Object {
 public:
  using OwnsKind = Closure;
  using NeedsNoDestructor = Closure;
  static constexpr CellKind kKind = CellKind::kClosure;

  Closure(Shape* shape, LinkedCode* linked, Environment* environment)
      : Object(shape, kKind), linked_(linked), environment_(environment) {
    add_flags(kCallable | kLazy | (linked->code.construction != Construction::kNone ? kConstructor : 0));
  }
  [[nodiscard]] const Code& code() const { return linked_->code; }
  [[nodiscard]] LinkedCode* linked() const { return linked_; }
  [[nodiscard]] Environment* environment() const { return environment_; }
  [[nodiscard]] bool is_class() const { return code().construction >= Construction::kBaseClass; }

  Completion<Value> call(Vm& vm, Value this_value, Values arguments) override;
  Completion<Value> construct(Vm& vm, Values arguments, Object* new_target) override;
  void trace(Tracer& tracer) const override;

 private:
  void materialize(Vm& vm, PropertyKey key) override;

  LinkedCode* linked_;
  Environment* environment_;
};

// A function written in C++. It may capture a few values, which follow the cell.
class NativeFunction final : public Object {
 public:
  using OwnsKind = NativeFunction;
  using NeedsNoDestructor = NativeFunction;
  static constexpr CellKind kKind = CellKind::kNativeFunction;

  struct Signature {
    std::string_view name;  // A literal.
    std::uint8_t length = 0;
    NativeBody body = nullptr;
    OnUnknown on_unknown = OnUnknown::kAccept;
    bool is_constructor = false;
    std::string_view name_prefix;  // "get " or "set "
  };
  NativeFunction(Shape* shape, const Signature& signature, Values captures)
      : Object(shape, kKind),
        body_(signature.body),
        name_(signature.name),
        length_(signature.length),
        on_unknown_(signature.on_unknown),
        prefix_(signature.name_prefix.empty() ? '\0' : signature.name_prefix[0]),
        capture_count_(captures.size()) {
    add_flags(kCallable | kLazy | (signature.is_constructor ? kConstructor : 0));
    copy_values(captures, this->captures().data());
  }

  [[nodiscard]] NativeBody body() const { return body_; }
  [[nodiscard]] OnUnknown on_unknown() const { return on_unknown_; }
  [[nodiscard]] std::string original_name() const;
  [[nodiscard]] std::span<Value> captures() const {
    return {reinterpret_cast<Value*>(const_cast<NativeFunction*>(this) + 1), capture_count_};
  }

  Completion<Value> call(Vm& vm, Value this_value, Values arguments) override;
  Completion<Value> construct(Vm& vm, Values arguments, Object* new_target) override;
  void trace(Tracer& tracer) const override;

 private:
  void materialize(Vm& vm, PropertyKey key) override;
  Completion<Value> run(Vm& vm, const NativeCall& call);

  NativeBody body_;
  std::string_view name_;
  std::uint8_t length_;
  OnUnknown on_unknown_;
  char prefix_;  // 'g', 's' or none.
  std::uint32_t capture_count_;
};

inline Value& NativeCall::capture(std::size_t index) const { return callee->captures()[index]; }

// https://tc39.es/ecma262/#sec-bound-function-exotic-objects
class BoundFunction final : public Object {
 public:
  BoundFunction(Shape* shape, Object* target, Value this_value, Values arguments);
  [[nodiscard]] Object* target() const { return target_; }

  Completion<Value> call(Vm& vm, Value this_value, Values arguments) override;
  Completion<Value> construct(Vm& vm, Values arguments, Object* new_target) override;
  void trace(Tracer& tracer) const override;

 private:
  [[nodiscard]] std::vector<Value> all_arguments(Values more) const;

  Object* target_;
  Value this_value_;
  std::vector<Value> arguments_;
};

// The function that runs a compiled program; see Program for how to call it.
Closure* instantiate(Vm& vm, const std::shared_ptr<const Program>& program, Environment* environment = nullptr);

// Runs what compile_eval or compile_dynamic_function gave, or throws its SyntaxError.
struct Compiled;
Completion<Value> run_compiled(Vm& vm, const Compiled& compiled, Environment* environment = nullptr);

}  // namespace loopcast
