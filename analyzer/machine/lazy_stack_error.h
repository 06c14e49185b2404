#pragma once

#include <utility>

#include "machine/operations.h"

namespace loopcast {

// V8 words the start of `stack` when it is first read, so it shows a name or a message that was set until then.
class LazyStackError final : public ErrorObject {
 public:
  using NeedsNoDestructor = LazyStackError;
  LazyStackError(Shape* shape, Vm& vm) : ErrorObject(shape) { make_exotic(vm); }

  void note_unread_stack(Vm& vm) { unread_stack_ = peek(vm, vm.names().stack); }
  bool is_exotic_for(Vm& vm, PropertyKey key) const override { return key == vm.names().stack; }
  Completion<Value> get(Vm& vm, PropertyKey key, Value receiver) override {
    if (unread_stack_.is_string() && key == vm.names().stack && peek(vm, key).is(unread_stack_)) {
      const bool has_frames = std::exchange(unread_stack_, {}).as_string()->utf8().ends_with(kUnknownFrames);
      const Value stack = vm.string(describe_for_error(vm, this).append(has_frames ? kUnknownFrames : ""));
      slot(find_slot(vm, key)) = stack;
    }
    return Object::get(vm, key, receiver);
  }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(unread_stack_);
  }

 private:
  Value unread_stack_;
};

}  // namespace loopcast
