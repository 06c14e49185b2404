#include "machine/function.h"

#include <algorithm>

#include "lowering/compile.h"
#include "machine/bigint.h"
#include "machine/interpreter.h"
#include "machine/operations.h"
#include "machine/unknown/operations.h"

namespace loopcast {

void Environment::trace(Tracer& tracer) const {
  tracer.visit(parent_);
  tracer.visit_all(slots());
}

void LinkedCode::link(Vm& vm) {
  is_linked = true;
  enters_plainly = code.construction < Construction::kBaseClass && code.argument_list_register == kNoIndex;
  strings.reserve(code.strings.size());
  for (const std::u16string& text : code.strings) {
    // Interned, so that a literal is a key at no cost.
    const PropertyKey key = vm.key(text);
    strings.push_back(key.is_name() ? key.as_name() : vm.string(text));
  }
  caches.reserve(code.accesses.size());
  for (const std::uint32_t name : code.accesses) caches.push_back({.key = vm.key(strings[name])});
  functions.reserve(code.functions.size());
  for (const auto& function : code.functions) functions.push_back(vm.make<LinkedCode>(*function, program));
  templates.resize(code.templates.size());
}

// A cache's holder and next shape need no tracing: they are used only while a shape that reaches them is alive.
void LinkedCode::trace(Tracer& tracer) const {
  tracer.visit_all(strings);
  tracer.visit_all(functions);
  tracer.visit_all(templates);
  for (BigInt* number : bigints) tracer.visit(number);
}

Completion<Value> Closure::call(Vm& vm, Value this_value, Values arguments) {
  return vm.interpreter().call(*this, this_value, arguments, nullptr);
}

Completion<Value> Closure::construct(Vm& vm, Values arguments, Object* new_target) {
  return vm.interpreter().call(*this, {}, arguments, new_target);
}

void Closure::materialize(Vm& vm, PropertyKey key) {
  const CommonNames& names = vm.names();
  if (key.exists() && key != names.length && key != names.name && key != names.prototype) return;
  stop_being_lazy(vm.shape_for(prototype()));
  put(vm, names.length, Value::number(code().length), kConfigurable);
  put(vm, names.name, vm.string(code().name), kConfigurable);
  if (code().is_generator) {
    const Intrinsic parent = code().is_async ? Intrinsic::kAsyncGeneratorPrototype : Intrinsic::kGeneratorPrototype;
    put(vm, names.prototype, vm.new_object(vm.intrinsic(parent)), kWritable);
  } else if (code().construction == Construction::kFunction) {
    Object* instances = vm.new_object();
    instances->put(vm, names.constructor, this, kHiddenProperty);
    put(vm, names.prototype, instances, kWritable);
  }
}

void Closure::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(linked_);
  tracer.visit(environment_);
}

std::string NativeFunction::original_name() const {
  const std::string prefix = prefix_ == '\0' ? "" : std::string{prefix_, 'e', 't', ' '};
  return prefix + (name_.starts_with("@@") ? "[Symbol." + std::string(name_.substr(2)) + "]" : std::string(name_));
}

Completion<Value> NativeFunction::run(Vm& vm, const NativeCall& call) {
  TRY(vm.check_native_stack());
  if (vm.has_unknowns() && on_unknown_ != OnUnknown::kAccept && meets_unknown(call)) {
    return call_native_on_unknown(vm, call);
  }
  return body_(vm, call);
}

Completion<Value> NativeFunction::call(Vm& vm, Value this_value, Values arguments) {
  return run(vm, {this, this_value, arguments});
}

Completion<Value> NativeFunction::construct(Vm& vm, Values arguments, Object* new_target) {
  return run(vm, {this, {}, arguments, new_target});
}

void NativeFunction::materialize(Vm& vm, PropertyKey key) {
  const CommonNames& names = vm.names();
  const bool has_table = shape()->spec() != nullptr;
  const bool is_wanted = !key.exists() || key == names.length || key == names.name;
  if (is_wanted && shape()->slot_of(names.length) == Shape::kAbsent) {
    if (!has_table) stop_being_lazy(vm.shape_for(prototype()));
    add_property(vm, names.length, Value::integer(length_), kConfigurable);
    add_property(vm, names.name, vm.string(original_name()), kConfigurable);
  }
  if (has_table) Object::materialize(vm, key);
}

void NativeFunction::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit_all(captures());
}

BoundFunction::BoundFunction(Shape* shape, Object* target, Value this_value, Values arguments)
    : Object(shape), target_(target), this_value_(this_value), arguments_(arguments.begin(), arguments.end()) {
  add_flags(kCallable | (target->is_constructor() ? kConstructor : 0));
}

std::vector<Value> BoundFunction::all_arguments(Values more) const {
  std::vector<Value> all = arguments_;
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

Completion<Value> BoundFunction::call(Vm& vm, Value /*this_value*/, Values arguments) {
  TRY(vm.check_native_stack());
  vm.charge(1);
  if (arguments_.empty()) return target_->call(vm, this_value_, arguments);
  return target_->call(vm, this_value_, all_arguments(arguments));
}

Completion<Value> BoundFunction::construct(Vm& vm, Values arguments, Object* new_target) {
  TRY(vm.check_native_stack());
  return target_->construct(vm, all_arguments(arguments), new_target == this ? target_ : new_target);
}

void BoundFunction::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(target_);
  tracer.visit(this_value_);
  tracer.visit_all(arguments_);
}

Closure* instantiate(Vm& vm, const std::shared_ptr<const Program>& program, Environment* environment) {
  auto* linked = vm.make<LinkedCode>(*program->main, program);
  return vm.make<Closure>(vm.lazy_function_shape(Intrinsic::kFunctionPrototype), linked, environment);
}

Completion<Value> run_compiled(Vm& vm, const Compiled& compiled, Environment* environment) {
  if (!compiled.error) return instantiate(vm, compiled.program, environment)->call(vm, vm.global(), {});
  const Diagnostic& error = *compiled.error;
  if (error.code == "limit") return vm.limit(error.message, error.help);
  if (error.code == "unsupported") return vm.unsupported(error.message, error.help);
  return vm.throw_error(ErrorType::kSyntax, error.message.en);
}

}  // namespace loopcast
