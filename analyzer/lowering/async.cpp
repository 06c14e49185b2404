// await, yield and what is built from them. Each await here is a microtask that a program can observe, so these
// follow the specification step for step.

#include "lowering/lowerer.h"
#include "lowering/names.h"

namespace loopcast {
namespace {

constexpr std::uint32_t mode(ResumeMode resume_mode) { return static_cast<std::uint32_t>(resume_mode); }

}  // namespace

// The only expansion of await. https://tc39.es/ecma262/#await
void Lowerer::await(Register to, Register value) {
  out_.emit(Opcode::kPromiseOfAwaited, to, value);
  out_.emit(Opcode::kSuspendOn, to, to, promise_ != kNoRegister ? promise_ : to);
}

void Lowerer::await_if(CodeQuirk quirk, Register value) {
  const Label end = out_.label();
  out_.jump_unless(Opcode::kJumpIfQuirk, end, static_cast<std::uint32_t>(quirk));
  await(value, value);
  out_.bind(end);
}

// Whatever is thrown between these two rejects the function's promise.
std::uint32_t Lowerer::begin_async() {
  promise_ = out_.take();
  out_.emit(Opcode::kNewPromise, promise_);
  return out_.position();
}

void Lowerer::end_async(std::uint32_t begin) {
  const Register reason = out_.take();
  out_.catch_here(begin, out_.position(), reason);
  out_.emit(Opcode::kRejectPromise, reason, promise_);
  out_.emit(Opcode::kReturn, promise_);
}

void Lowerer::start_generator() {
  resumption_ = out_.take(2);
  out_.emit(Opcode::kStartGenerator);
}

void Lowerer::end_async_generator() {
  const Label quiet = out_.label();
  out_.jump_unless(Opcode::kJumpIfQuirk, quiet, static_cast<std::uint32_t>(CodeQuirk::kGeneratorEndRethrows));
  out_.emit(Opcode::kLoadEmpty, resumption_);
  return_value(resumption_);
  out_.bind(quiet);
  out_.emit(Opcode::kLoadUndefined, resumption_);
  await_if(CodeQuirk::kGeneratorEndAwaits, resumption_);
  return_value(resumption_);
}

// https://tc39.es/ecma262/#sec-yield
void Lowerer::yield_expression(const ast::Yield& node, Register to) {
  if (node.delegates) return delegate(node, to);
  const Register received = resumption_;
  Register value = to;
  if (node.operand != nullptr) {
    value = operand(*node.operand, {}, to);
  } else {
    out_.emit(Opcode::kLoadUndefined, value);
  }
  if (code_.is_async) await(to, value);
  out_.emit(Opcode::kYield, received, code_.is_async ? to : value);

  const Label resumed = out_.label();
  const Label returned = out_.label();
  out_.jump_if(Opcode::kJumpIfInt, resumed, received + 1, mode(ResumeMode::kNext));
  out_.jump_if(Opcode::kJumpIfInt, returned, received + 1, mode(ResumeMode::kReturn));
  out_.emit(Opcode::kThrow, received);
  out_.bind(returned);
  if (code_.is_async) await(received, received);
  return_value(received);
  out_.bind(resumed);
  out_.move(to, received);
}

// https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
void Lowerer::delegate(const ast::Yield& node, Register to) {
  const Register iterator = out_.take(3);
  const Register received = resumption_;
  const Register result = out_.take();
  const Register iterable = operand(*node.operand, {}, to);
  if (code_.is_async) {
    out_.emit(Opcode::kGetIterator, iterator, iterable).flags = op_flag::kAsync;
  } else {
    out_.emit(Opcode::kExposeIterator, iterator, iterable);
  }
  out_.emit(Opcode::kLoadUndefined, received);
  out_.emit(Opcode::kLoadInt, received + 1, mode(ResumeMode::kNext));

  const Label again = out_.label();
  const Label done = out_.label();
  const Label end = out_.label();
  out_.bind(again);
  out_.emit(Opcode::kLoop);
  forward_to_delegate(iterator, received, result);
  unpack_result(result, to, done);
  yield_for_delegate(received, result);
  out_.jump(again);

  out_.bind(done);
  get_named(to, result, u"value");
  out_.jump_unless(Opcode::kJumpIfInt, end, received + 1, mode(ResumeMode::kReturn));
  return_value(to);
  out_.bind(end);
}

// Calls the inner iterator's `next`, `throw` or `return`, as the generator itself was resumed.
void Lowerer::forward_to_delegate(Register iterator, Register received, Register result) {
  const Label found = out_.label();
  const Label returned = out_.label();
  out_.move(result, iterator + 1);
  out_.jump_if(Opcode::kJumpIfInt, found, received + 1, mode(ResumeMode::kNext));
  out_.jump_if(Opcode::kJumpIfInt, returned, received + 1, mode(ResumeMode::kReturn));

  get_named(result, iterator, u"throw");
  out_.jump_unless(Opcode::kJumpIfNullish, found, result);
  close_iterator(iterator, code_.is_async, false);
  out_.throw_error(ErrorType::kType, "The iterator does not provide a 'throw' method.");

  out_.bind(returned);
  get_named(result, iterator, u"return");
  out_.jump_unless(Opcode::kJumpIfNullish, found, result);
  if (code_.is_async) await_if(CodeQuirk::kYieldStarAwaitsReturn, received);
  return_value(received);

  out_.bind(found);
  call_method(result, result, iterator, received);
}

void Lowerer::yield_for_delegate(Register received, Register result) {
  if (!code_.is_async) {
    out_.emit(Opcode::kYield, received, result).flags = op_flag::kDelegated;
    return;
  }
  const Label end = out_.label();
  get_named(result, result, u"value");
  await_if(CodeQuirk::kYieldStarAwaitsValues, result);
  out_.emit(Opcode::kYield, received, result);

  // https://tc39.es/ecma262/#sec-asyncgeneratorunwrapyieldresumption
  out_.jump_unless(Opcode::kJumpIfInt, end, received + 1, mode(ResumeMode::kReturn));
  const std::uint32_t begin = out_.position();
  await(received, received);
  out_.jump(end);
  out_.catch_here(begin, out_.position(), received);
  out_.emit(Opcode::kLoadInt, received + 1, mode(ResumeMode::kThrow));
  out_.bind(end);
}

// Turns what an iterator's method returned into a result object, and jumps if that is the last.
void Lowerer::unpack_result(Register result, Register scratch, Label done) {
  if (code_.is_async) await(result, result);
  out_.emit(Opcode::kCheckIteratorResult, result);
  get_named(scratch, result, u"done");
  out_.jump_if(Opcode::kJumpIfTruthy, done, scratch);
}

void Lowerer::async_step(Register to, Register iterator, Label done) {
  const Temporaries temporaries(out_);
  call_method(to, iterator + 1, iterator);
  unpack_result(to, out_.take(), done);
  get_named(to, to, u"value");
}

// https://tc39.es/ecma262/#sec-asynciteratorclose
void Lowerer::close_async_iterator(Register iterator, bool is_quiet) {
  const Temporaries temporaries(out_);
  const Register result = out_.take();
  const Label end = out_.label();
  const std::uint32_t begin = out_.position();
  get_named(result, iterator, u"return");
  out_.jump_if(Opcode::kJumpIfNullish, end, result);
  call_method(result, result, iterator);
  await(result, result);
  if (is_quiet) {
    out_.catch_here(begin, out_.position(), result);
  } else {
    out_.emit(Opcode::kCheckIteratorResult, result);
  }
  out_.bind(end);
}

}  // namespace loopcast
