// The interpreter's stack: entering, suspending, resuming and unwinding frames.

#include <algorithm>

#include "machine/coroutine.h"
#include "machine/enter_frame.h"
#include "machine/lookup.h"
#include "machine/operations.h"

namespace loopcast {

// About as deep as V8 goes. It is never initialised, so only the pages in use are mapped.
struct Interpreter::Stack {
  static constexpr std::size_t kFrames = 10500;
  static constexpr std::size_t kValues = std::size_t{1} << 19;
  alignas(Frame) std::array<std::byte, kFrames * sizeof(Frame)> frames;
  alignas(Value) std::array<std::byte, kValues * sizeof(Value)> values;

  Value* begin() { return reinterpret_cast<Value*>(values.data()); }
  // Left by the run before.
  static std::unique_ptr<Stack>& spare() {
    thread_local std::unique_ptr<Stack> stack;
    return stack;
  }
};

Interpreter::Interpreter(Vm& vm)
    : vm_(vm),
      stack_(Stack::spare() ? std::move(Stack::spare()) : std::make_unique_for_overwrite<Stack>()),
      bottom_(new (stack_->frames.data()) Frame{.registers = stack_->begin(), .end = stack_->begin()}),
      last_(bottom_ + Stack::kFrames - 1),
      frame_(bottom_),
      clean_end_(stack_->begin()) {}

Interpreter::~Interpreter() { Stack::spare() = std::move(stack_); }

Completion<void> Interpreter::make_room(const Value* end) {
  constexpr std::ptrdiff_t kAhead = 128;
  const std::ptrdiff_t size = end - stack_->begin() + kAhead;
  if (frame_ == last_ || size > static_cast<std::ptrdiff_t>(Stack::kValues)) return vm_.throw_stack_overflow();
  if (end > clean_end_)
    clean_end_ = std::uninitialized_fill_n(clean_end_, stack_->begin() + size - clean_end_, Value());
  return {};
}

Completion<Value> Interpreter::this_for_construction(const Closure& closure, Object* new_target) {
  if (closure.code().construction == Construction::kDerivedClass) return Value::empty();
  Value prototype =
      new_target->has(Object::kExoticNames) ? Value::empty() : stored_data(*new_target, vm_.names().prototype);
  if (prototype.is_empty()) prototype = TRY(new_target->get(vm_, vm_.names().prototype, new_target));
  return prototype.is_object() ? vm_.new_object(prototype.as_object()) : vm_.new_object();
}

Completion<Value> Interpreter::call(Closure& closure, Value this_value, Values arguments, Object* new_target) {
  TRY(vm_.check_native_stack());
  if (new_target != nullptr) this_value = TRY(this_for_construction(closure, new_target));
  Value* window = frame_->end;
  if (window + 2 + arguments.size() > clean_end_) TRY(make_room(window + 2 + arguments.size()));
  window[0] = &closure;
  window[1] = this_value;
  copy_values(arguments, window + 2);
  TRY(enter(closure, window, arguments.size(), new_target));
  frame_->is_entry = true;
  return vm_.keep(TRY(run(vm_.safepoint().is_abrupt())));
}

Completion<Value> Interpreter::resume(Coroutine& coroutine, Value sent, ResumeMode mode) {
  const Values saved = coroutine.registers();
  Value* registers = frame_->end;
  Value* end = registers + coroutine.linked_->register_count;
  TRY(vm_.check_native_stack());
  if (end > clean_end_ || frame_ == last_) TRY(make_room(end));
  copy_values(saved, registers);
  const Instruction* pc = coroutine.pc_;
  if (pc->op == Opcode::kSuspendOn) --awaits_;
  const bool throws = pc->op == Opcode::kSuspendOn && mode == ResumeMode::kThrow;
  *++frame_ = {registers, end, throws ? pc : pc + 1, coroutine.linked_, nullptr, &coroutine, true};
  coroutine.state_ = Coroutine::State::kRunning;
  if (throws) {
    static_cast<void>(vm_.throw_value(sent));
  } else if (pc->op != Opcode::kStartGenerator) {
    registers[pc->a] = sent;
    if (pc->op == Opcode::kYield) registers[pc->a + 1] = Value::integer(static_cast<std::int32_t>(mode));
  }
  const Completion<Value> result = run(throws);
  if (coroutine.state_ == Coroutine::State::kRunning) coroutine.state_ = Coroutine::State::kFinished;
  return vm_.keep(TRY(result));
}

// Pops frames until one handles the exception. False if that gets back to native code.
bool Interpreter::unwind() {
  while (true) {
    const std::uint32_t at = frame_->index();
    // They are in the order of their targets, and each target follows its region.
    const std::vector<Handler>& handlers = frame_->code().handlers;
    const auto first = std::ranges::upper_bound(handlers, at, {}, &Handler::target);
    for (const Handler& handler : std::span(first, handlers.end())) {
      if (at < handler.begin || at >= handler.end || vm_.aborted()) continue;
      frame_->registers[handler.value_register] = vm_.catch_exception().value();
      frame_->pc = &frame_->code().instructions[handler.target];
      return true;
    }
    if ((frame_--)->is_entry) return false;
  }
}

// Only a recursion that does nothing on its way down, and catches nothing on its way up, hides how deep it went.
bool Interpreter::recursion_shows_its_depth() const {
  constexpr std::size_t kInnermostFrames = 16;
  const auto has_effect = [](const Instruction& at) {
    const bool stores = at.op == Opcode::kSetGlobal || at.op == Opcode::kSetNamed || at.op == Opcode::kSetKeyed ||
                        at.op == Opcode::kSetPrivate;
    return stores || at.op == Opcode::kSetSlot || at.op == Opcode::kCall;
  };
  const std::span<Frame> all = frames();
  if (all.size() <= 2 * kInnermostFrames) return false;  // Native code recursed.
  return std::any_of(all.end() - kInnermostFrames, all.end(), [&](const Frame& frame) {
    return !frame.code().handlers.empty() || std::any_of(frame.code().instructions.data(), frame.pc, has_effect);
  });
}

void Interpreter::set_watched(bool is_watched) {
  is_watched_ = is_watched;
  for (std::size_t at = 0; at < handlers_.size(); ++at) dispatch_[at] = is_watched ? watcher_ : handlers_[at];
}

// Frames do not clear their registers, so what lies above all frames is declared dirty instead.
void Interpreter::trace(Tracer& tracer) {
  clean_end_ = stack_->begin();
  for (const Frame& frame : frames()) {
    clean_end_ = std::max(clean_end_, frame.end);
    tracer.visit(frame.linked);
    tracer.visit(frame.new_target);
    tracer.visit(frame.coroutine);
  }
  tracer.visit_all(Values(stack_->begin(), clean_end_));
}

std::string_view Frame::operand_text() const {
  const std::vector<OperandText>& texts = code().operand_texts;
  const auto found = std::partition_point(texts.begin(), texts.end(),
                                          [&](const OperandText& text) { return text.instruction < index(); });
  return found != texts.end() && found->instruction == index() ? found->text : std::string_view();
}

}  // namespace loopcast
