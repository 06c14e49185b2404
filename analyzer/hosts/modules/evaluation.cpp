#include <algorithm>

#include "hosts/modules/module.h"
#include "hosts/run_state.h"
#include "machine/operations.h"

namespace loopcast {
namespace {

struct AsyncOrder final : Cell {
  static constexpr std::string_view kSlot = "modules that wait";
  std::uint32_t count = 0;
};

}  // namespace

Completion<Value> Module::execute(Vm& vm) { return call(vm, hoisted_->element(0), {}); }

// https://tc39.es/ecma262/#sec-moduleevaluation
Completion<Promise*> Module::evaluate(Vm& vm) {
  if (cycle_root_ != this) return cycle_root_->evaluate(vm);
  if (evaluation_ != nullptr) return evaluation_;
  evaluation_ = Promise::make(vm);
  std::vector<Module*> stack;
  if (evaluate_inner(vm, stack, 0).is_abrupt()) {
    const Value error = TRY(vm.catch_exception());
    for (Module* module : stack) {
      module->status_ = Status::kEvaluated;
      module->error_ = error;
    }

    evaluation_->reject(vm, error);
  } else if (status_ == Status::kEvaluated) {
    evaluation_->fulfill(vm, {});
  }
  return evaluation_;
}

// https://tc39.es/ecma262/#sec-innermoduleevaluation
Completion<std::uint32_t> Module::evaluate_inner(Vm& vm, std::vector<Module*>& stack, std::uint32_t index) {
  if (!error_.is_empty()) return vm.rethrow(error_);
  if (status_ != Status::kLinked) return index;
  TRY(vm.check_native_stack());
  status_ = Status::kEvaluating;
  const std::uint32_t own_index = ancestor_index_ = index++;
  stack.push_back(this);
  for (Module* required : requested_) {
    index = TRY(required->evaluate_inner(vm, stack, index));
    if (required->status_ != Status::kEvaluating) {
      required = required->cycle_root_;
      if (!required->error_.is_empty()) return vm.rethrow(required->error_);
    } else if (std::ranges::find(stack, required) != stack.end()) {
      ancestor_index_ = std::min(ancestor_index_, required->ancestor_index_);
    }
    if (required->async_order_ != 0) {
      ++pending_imports_;
      required->waiting_importers_.push_back(this);
    }
  }
  if (pending_imports_ == 0 && !awaits()) {
    TRY(execute(vm));
  } else {
    async_order_ = ++run_state<AsyncOrder>(vm).count;
    if (pending_imports_ == 0) TRY(execute_async(vm));
  }
  for (bool is_done = ancestor_index_ != own_index; !is_done; stack.pop_back()) {
    Module* member = stack.back();
    member->status_ = member->async_order_ != 0 ? Status::kEvaluatingAsync : Status::kEvaluated;
    member->cycle_root_ = this;
    is_done = member == this;
  }
  return index;
}

// https://tc39.es/ecma262/#sec-execute-async-module
Completion<void> Module::execute_async(Vm& vm) {
  const NativeBody fulfilled = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
    TRY(call.capture(0).as<Module>()->finish_async(vm));
    return Value();
  };
  const NativeBody rejected = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
    call.capture(0).as<Module>()->fail(vm, call.argument(0));
    return Value();
  };
  auto* body = TRY(execute(vm)).as<Promise>();
  perform_promise_then(vm, *body, vm.new_function("", 0, fulfilled, {Value::internal(this)}),
                       vm.new_function("", 1, rejected, {Value::internal(this)}), {}, jobs::kResumeImporters);
  return {};
}

// https://tc39.es/ecma262/#sec-gather-available-ancestors
void Module::gather_ready_importers(std::vector<Module*>& ready) {
  for (Module* importer : waiting_importers_) {
    if (!importer->cycle_root_->error_.is_empty() || importer->pending_imports_ == 0) continue;
    if (--importer->pending_imports_ != 0) continue;
    ready.push_back(importer);
    if (!importer->awaits()) importer->gather_ready_importers(ready);
  }
}

// https://tc39.es/ecma262/#sec-async-module-execution-fulfilled
Completion<void> Module::finish_async(Vm& vm) {
  if (status_ == Status::kEvaluated) return {};
  succeed(vm);
  std::vector<Module*> ready;
  gather_ready_importers(ready);
  std::ranges::sort(ready, {}, &Module::async_order_);
  for (Module* module : ready) {
    if (module->status_ == Status::kEvaluated) continue;
    if (module->awaits()) {
      TRY(module->execute_async(vm));
    } else if (module->execute(vm).is_abrupt()) {
      module->fail(vm, TRY(vm.catch_exception()));
    } else {
      module->succeed(vm);
    }
  }
  return {};
}

void Module::succeed(Vm& vm) {
  async_order_ = 0;
  status_ = Status::kEvaluated;
  if (evaluation_ != nullptr) evaluation_->fulfill(vm, {});
}

// https://tc39.es/ecma262/#sec-async-module-execution-rejected
void Module::fail(Vm& vm, Value error) {
  if (status_ == Status::kEvaluated) return;
  error_ = error;
  async_order_ = 0;
  status_ = Status::kEvaluated;
  if (evaluation_ != nullptr) evaluation_->reject(vm, error);
  for (Module* importer : waiting_importers_) importer->fail(vm, error);
}

}  // namespace loopcast
