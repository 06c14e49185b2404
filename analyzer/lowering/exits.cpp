// break, continue, return and try. An exit that crosses a region jumps to code after it, which cleans up, outside the
// region's handlers, and then sends the exit on.

#include <algorithm>

#include "lowering/lowerer.h"

namespace loopcast {
namespace {

// Why a `finally` block runs. Held exits are numbered from kFirstHeldExit.
enum CompletionCode : std::uint8_t { kFellThrough, kThrew, kFirstHeldExit };

}  // namespace

void Lowerer::open_region(Register held_value) {
  controls_.push_back({.held_value = held_value, .begin = out_.position()});
}

Lowerer::Control Lowerer::close_region() {
  Control region = std::move(controls_.back());
  controls_.pop_back();
  region.end = out_.position();
  return region;
}

void Lowerer::leave(const Exit& exit, Register value) {
  for (std::size_t depth = controls_.size(); depth > exit.depth; --depth) {
    Control& region = controls_[depth - 1];
    if (region.held_value == kNoRegister) continue;
    // Each `return` of an async function stays apart, because explanations point at the one that resolves.
    const bool can_share = !exit.is_return() || promise_ == kNoRegister;
    auto& exits = region.held_exits;
    const auto is_same = [&](const HeldExit& other) { return other.exit.target.id == exit.target.id; };
    auto held = can_share ? std::find_if(exits.begin(), exits.end(), is_same) : exits.end();
    if (held == exits.end()) held = exits.insert(held, {exit, out_.label()});
    if (exit.is_return()) out_.move(region.held_value, value);
    return out_.jump(held->entry);
  }
  if (!exit.is_return()) return out_.jump(exit.target);
  const At at(out_, exit.site);
  if (promise_ != kNoRegister) out_.emit(Opcode::kResolvePromise, value, promise_);
  out_.emit(Opcode::kReturn, promise_ != kNoRegister ? promise_ : value);
}

void Lowerer::break_or_continue(std::string_view label, bool is_continue) {
  const auto target_of = [&](const Control& control) {
    return is_continue ? control.continue_target : control.break_target;
  };
  const auto takes_it = [&](const Control& control) { return target_of(control).id != kNoIndex; };
  const auto named = std::find_if(controls_.rbegin(), controls_.rend(), [&](const Control& control) {
    return control.label == label && (!label.empty() || takes_it(control));
  });
  // A labelled `continue` belongs to the loop just inside its label.
  const auto control = std::find_if(std::prev(named.base()), controls_.end(), takes_it);
  leave({.depth = static_cast<std::size_t>(control - controls_.begin()) + 1, .target = target_of(*control)});
}

void Lowerer::return_statement(const ast::Return& node) {
  if (node.value == nullptr) return return_undefined();
  Register value = operand(*node.value);
  if (code_.is_async && code_.is_generator) {
    const Register awaited = out_.take();
    await(awaited, value);
    value = awaited;
  }
  return_value(value);
}

void Lowerer::return_value(Register value) { leave({.site = out_.site()}, value); }

void Lowerer::return_undefined() {
  const Temporaries temporaries(out_);
  const Register value = out_.take();
  out_.emit(Opcode::kLoadUndefined, value);
  return_value(value);
}

void Lowerer::rethrow(Register value) { out_.emit(Opcode::kThrow, value).flags = op_flag::kRethrow; }

void Lowerer::try_statement(const ast::Try& node) {
  reset_completion();
  if (node.finalizer == nullptr) return try_catch(node);

  const Register code = out_.take();
  const Label finalizer = out_.label();
  const auto run_finalizer = [&](std::size_t reason) {
    out_.emit(Opcode::kLoadInt, code, static_cast<std::uint32_t>(reason));
    out_.jump(finalizer);
  };
  open_region(out_.take());
  try_catch(node);
  const Control region = close_region();
  run_finalizer(kFellThrough);
  for (std::size_t index = 0; index < region.held_exits.size(); ++index) {
    out_.bind(region.held_exits[index].entry);
    run_finalizer(kFirstHeldExit + index);
  }
  out_.catch_here(region.begin, region.end, region.held_value);
  out_.emit(Opcode::kLoadInt, code, kThrew);

  out_.bind(finalizer);
  const Register earlier_completion = completion_ != kNoRegister ? out_.take() : kNoRegister;
  out_.move(earlier_completion, completion_);
  reset_completion();
  block(*node.finalizer);
  out_.move(completion_, earlier_completion);

  const Label end = out_.label();
  out_.jump_if(Opcode::kJumpIfInt, end, code, kFellThrough);
  for (std::uint32_t index = 0; index < region.held_exits.size(); ++index) {
    const Label other = out_.label();
    out_.jump_unless(Opcode::kJumpIfInt, other, code, kFirstHeldExit + index);
    leave(region.held_exits[index].exit, region.held_value);
    out_.bind(other);
  }
  rethrow(region.held_value);
  out_.bind(end);
}

void Lowerer::try_catch(const ast::Try& node) {
  const std::uint32_t begin = out_.position();
  block(*node.block);
  if (node.handler == nullptr) return;
  const std::uint32_t end_of_block = out_.position();
  const Label end = out_.label();
  out_.jump(end);

  const Temporaries temporaries(out_);
  const Register thrown = out_.take();
  out_.catch_here(begin, end_of_block, thrown);
  reset_completion();
  const OpenScope scope(*this, node.scope);
  if (node.parameter != nullptr) bind(*node.parameter, thrown, Store::kInitialize, {".catch", ".catch"});
  block(*node.handler);
  out_.bind(end);
}

}  // namespace loopcast
