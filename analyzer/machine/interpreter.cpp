// The dispatch loop: the instructions that move between frames, and the hot ones. Everything else, and every rare case
// of a hot one, goes to execute().

#include "machine/interpreter.h"

#include "machine/coroutine.h"
#include "machine/cycles/watch.h"
#include "machine/definitions.h"
#include "machine/enter_frame.h"
#include "machine/loops.h"
#include "machine/operations.h"
#include "machine/property_cache.h"

namespace loopcast {
namespace {

bool are_ints(Value left, Value right) { return left.is_int() && right.is_int(); }
bool are_numbers(Value left, Value right) { return left.is_number() && right.is_number(); }
bool compare_plainly(Value left, Value right) { return !left.is_bigint_or_unknown() && !right.is_bigint_or_unknown(); }
std::int32_t int32_of(Value number) { return number.is_int() ? number.as_int() : number_to_int32(number.as_number()); }

Environment* environment_at(Value innermost, unsigned depth) {
  auto* environment = static_cast<Environment*>(innermost.as_cell());
  for (; depth > 0; --depth) environment = environment->parent();
  return environment;
}

Environment* environment_or_null(Value value) { return value.is_cell() ? environment_at(value, 0) : nullptr; }

template <typename T>
T* object_as(Value value) {
  return value.is_object() && value.as_object()->kind() == T::kKind ? static_cast<T*>(value.as_object()) : nullptr;
}

Intrinsic prototype_of_function(const Code& code) {
  if (!code.is_generator) return code.is_async ? Intrinsic::kAsyncFunctionPrototype : Intrinsic::kFunctionPrototype;
  return code.is_async ? Intrinsic::kAsyncGeneratorFunctionPrototype : Intrinsic::kGeneratorFunctionPrototype;
}

}  // namespace

inline Coroutine& Interpreter::suspend() {
  if (frame_->coroutine == nullptr) {
    const std::size_t bytes = frame_->code().saved_register_count * sizeof(Value);
    frame_->coroutine = vm_.heap().make_unrooted<Coroutine>(bytes, vm_, frame_->linked);
  }
  Coroutine& coroutine = *frame_->coroutine;
  copy_values({frame_->registers, coroutine.register_count_}, coroutine.registers().data());
  coroutine.pc_ = frame_->pc;
  coroutine.state_ = Coroutine::State::kSuspended;
  return coroutine;
}

// clang-format off
#define DISPATCH() goto* dispatch_[static_cast<std::size_t>(pc->op)]
#define NEXT() { ++pc; DISPATCH(); }
#define GIVE(value) { r[pc->a] = (value); NEXT(); }
#define BRANCH(taken) { pc += (taken) ? static_cast<std::int32_t>(pc->c) : 1; DISPATCH(); }
#define BRANCH_ON(condition) { if ((condition) != ((pc->flags & op_flag::kNegated) != 0)) BRANCH(true); NEXT(); }
#define CHECK(completion) if ((completion).is_abrupt()) [[unlikely]] goto unwind
#define LOAD_FRAME() { pc = frame_->pc; r = frame_->registers; }
#define SAFEPOINT() \
  if (--vm.fuel_ <= 0 || heap.wants_collection()) [[unlikely]] { \
    frame_->pc = pc; \
    heap.cut_roots(root_count); \
    CHECK(vm.pause()); \
  }
// For an operation that may throw, allocate or ask where we are.
#define TRY_NEXT(completion) { \
    frame_->pc = pc; \
    CHECK(completion); \
    heap.cut_roots(root_count); \
    NEXT(); \
  }
#define TRY_GIVE(completion) { \
    frame_->pc = pc; \
    const Completion<Value> outcome = (completion); \
    CHECK(outcome); \
    heap.cut_roots(root_count); \
    GIVE(outcome.value()); \
  }
// Gives the next value of a loop, or undefined and a jump.
#define TRY_STEP(completion) { \
    frame_->pc = pc; \
    const Completion<Value> next = (completion); \
    CHECK(next); \
    heap.cut_roots(root_count); \
    if (!next.value().is_empty()) GIVE(next.value()); \
    r[pc->a] = Value(); \
    BRANCH(true); \
  }
#define ARITHMETIC(right_value, overflows, op, otherwise) { \
    const Value left = r[pc->b]; \
    const Value right = (right_value); \
    if (std::int32_t whole; are_ints(left, right) && !overflows(left.as_int(), right.as_int(), &whole)) [[likely]] \
      GIVE(Value::integer(whole)); \
    if (are_numbers(left, right)) GIVE(Value::raw_double(left.as_number() op right.as_number())); \
    goto otherwise; \
  }
#define BITWISE(expression) { \
    if (!are_ints(r[pc->b], r[pc->c]) && !are_numbers(r[pc->b], r[pc->c])) [[unlikely]] goto binary; \
    const std::int32_t left = int32_of(r[pc->b]); \
    const std::int32_t right = int32_of(r[pc->c]); \
    GIVE(Value::number(expression)); \
  }
#define COMPARE(op) { \
    if (are_numbers(r[pc->b], r[pc->c])) GIVE(Value::boolean(r[pc->b].as_number() op r[pc->c].as_number())); \
    goto binary; \
  }
#define COMPARE_AND_BRANCH(op) { \
    if (are_ints(r[pc->a], r[pc->b])) [[likely]] BRANCH_ON(r[pc->a].as_int() op r[pc->b].as_int()); \
    if (are_numbers(r[pc->a], r[pc->b])) BRANCH_ON(r[pc->a].as_number() op r[pc->b].as_number()); \
    goto general; \
  }

Completion<Value> Interpreter::run(bool starts_by_throwing) {
  static const void* const handlers[] = {
#define LOOPCAST_HANDLER(name, a, b, c) &&name,
      LOOPCAST_OPCODES(LOOPCAST_HANDLER)
#undef LOOPCAST_HANDLER
  };
  if (handlers_.empty()) [[unlikely]] {
    handlers_ = handlers;
    watcher_ = &&watch;
    set_watched(is_watched_);
  }
  Vm& vm = vm_;
  Heap& heap = vm.heap();
  const std::size_t root_count = heap.root_count();
  const Instruction* pc = nullptr;
  Value* r = nullptr;
  Value result;
  if (starts_by_throwing) goto unwind;
  LOAD_FRAME();
  DISPATCH();

watch:
  frame_->pc = pc;
  CHECK(vm.cycle_watch().instruction_starts());
  goto* handlers[static_cast<std::size_t>(pc->op)];

Move: GIVE(r[pc->b]);
LoadUndefined: GIVE(Value());
LoadNull: GIVE(Value::null());
LoadEmpty: GIVE(Value::empty());
LoadBoolean: GIVE(Value::boolean(pc->b != 0));
LoadInt: GIVE(Value::integer(static_cast<std::int32_t>(pc->b)));
LoadNumber: GIVE(Value::number(frame_->code().numbers[pc->b]));
LoadString: GIVE(frame_->linked->strings[pc->b]);
LoadNewTarget: GIVE(frame_->new_target != nullptr ? Value(frame_->new_target) : Value());
CoerceThis:
  if (r[1].is_object()) NEXT();
  goto general;

LoadClosureEnvironment: {
  Environment* environment = static_cast<Closure*>(r[0].as_object())->environment();
  GIVE(environment != nullptr ? Value::internal(environment) : Value());
}
NewEnvironment: GIVE(Value::internal(Environment::make_unrooted(heap, environment_or_null(r[pc->b]), pc->c)));
CopyEnvironment: {
  const Environment* old = environment_at(r[pc->a], 0);
  Environment* copy = Environment::make_unrooted(heap, old->parent(), old->slots().size());
  copy_values(old->slots(), copy->slots().data());
  GIVE(Value::internal(copy));
}
GetSlot: GIVE(environment_at(r[pc->b], pc->flags)->slots()[pc->c]);
SetSlot:
  environment_at(r[pc->b], pc->flags)->slots()[pc->c] = r[pc->a];
  NEXT();
CheckInitialized:
  if (!r[pc->a].is_empty()) [[likely]] NEXT();
  goto general;
NewClosure: {
  LinkedCode* linked = frame_->linked->functions[pc->c];
  Shape* shape = vm.lazy_function_shape(prototype_of_function(linked->code));
  GIVE(heap.make_unrooted<Closure>(0, shape, linked, environment_or_null(r[pc->b])));
}

GetGlobal:
  if (const Value* slot = cached_global(vm, frame_->linked->caches[pc->b])) GIVE(*slot);
  goto general;
SetGlobal:
  if (Value* slot = cached_global(vm, frame_->linked->caches[pc->b])) {
    *slot = r[pc->a];
    NEXT();
  }
  goto general;

Add: ARITHMETIC(r[pc->c], __builtin_add_overflow, +, binary);
Subtract: ARITHMETIC(r[pc->c], __builtin_sub_overflow, -, binary);
AddInt: ARITHMETIC(Value::integer(static_cast<std::int32_t>(pc->c)), __builtin_add_overflow, +, general);
SubtractInt: ARITHMETIC(Value::integer(static_cast<std::int32_t>(pc->c)), __builtin_sub_overflow, -, general);
Increment: ARITHMETIC(Value::integer(1), __builtin_add_overflow, +, unary);
Decrement: ARITHMETIC(Value::integer(1), __builtin_sub_overflow, -, unary);
Multiply:
  // A product of zero may be -0.
  if (std::int32_t whole; are_ints(r[pc->b], r[pc->c]) &&
      !__builtin_mul_overflow(r[pc->b].as_int(), r[pc->c].as_int(), &whole) && whole != 0) GIVE(Value::integer(whole));
  if (are_numbers(r[pc->b], r[pc->c])) GIVE(Value::number(r[pc->b].as_number() * r[pc->c].as_number()));
  goto binary;
Divide:
  if (are_numbers(r[pc->b], r[pc->c])) GIVE(Value::number(r[pc->b].as_number() / r[pc->c].as_number()));
  goto binary;
Remainder:
  if (are_ints(r[pc->b], r[pc->c]) && r[pc->b].as_int() >= 0 && r[pc->c].as_int() > 0) {
    GIVE(Value::integer(r[pc->b].as_int() % r[pc->c].as_int()));
  }
Power:
  if (are_numbers(r[pc->b], r[pc->c])) GIVE(apply_to_numbers(pc->op, r[pc->b].as_number(), r[pc->c].as_number()));
In:
Instanceof:
binary: TRY_GIVE(apply_binary(vm, pc->op, r[pc->b], r[pc->c]));
ShiftLeft: BITWISE(static_cast<std::int32_t>(static_cast<std::uint32_t>(left) << (right & 31)));
ShiftRight: BITWISE(left >> (right & 31));
ShiftRightUnsigned: BITWISE(static_cast<std::uint32_t>(left) >> (right & 31));
BitAnd: BITWISE(left & right);
BitOr: BITWISE(left | right);
BitXor: BITWISE(left ^ right);
Less: COMPARE(<);
LessEqual: COMPARE(<=);
Greater: COMPARE(>);
GreaterEqual: COMPARE(>=);
Equal:
  if (!are_numbers(r[pc->b], r[pc->c])) goto general;
StrictEqual:
  if (!compare_plainly(r[pc->b], r[pc->c])) goto general;
  GIVE(Value::boolean(are_plainly_equal(r[pc->b], r[pc->c]) != ((pc->flags & op_flag::kNegated) != 0)));
Not:
  if (r[pc->b].is_boolean()) GIVE(Value::boolean(r[pc->b].is_false()));
  goto unary;
Negate:
  if (r[pc->b].is_number()) GIVE(Value::number(-r[pc->b].as_number()));
  goto unary;
ToNumber:
ToNumeric:
  if (r[pc->b].is_number()) GIVE(r[pc->b]);
  goto unary;
ToString:
  if (r[pc->b].is_string()) GIVE(r[pc->b]);
  if (r[pc->b].is_number()) TRY_GIVE(to_string(vm, r[pc->b]));
BitNot:
Typeof:
unary: TRY_GIVE(apply_unary(vm, pc->op, r[pc->b]));
ToPropertyKey:
  if (!r[pc->b].is_object()) GIVE(r[pc->b]);
  goto general;

Jump: BRANCH(true);
Loop:
  SAFEPOINT();
  NEXT();
JumpIfTruthy:
  if (r[pc->a].is_boolean()) BRANCH_ON(r[pc->a].is_true());
  if (r[pc->a].is_object()) BRANCH_ON(true);
  if (r[pc->a].is_nullish()) BRANCH_ON(false);
  if (r[pc->a].is_int()) BRANCH_ON(r[pc->a].as_int() != 0);
  frame_->pc = pc;
  BRANCH_ON(to_boolean(vm, r[pc->a]));
JumpIfNullish:
  if (r[pc->a].is_unknown()) goto general;
  BRANCH_ON(r[pc->a].is_nullish());
JumpIfUndefined:
  if (r[pc->a].is_unknown()) goto general;
  BRANCH_ON(r[pc->a].is_undefined());
JumpIfStrictEqual:
  if (are_ints(r[pc->a], r[pc->b])) BRANCH_ON(r[pc->a].is(r[pc->b]));
  if (!compare_plainly(r[pc->a], r[pc->b])) goto general;
  BRANCH_ON(are_plainly_equal(r[pc->a], r[pc->b]));
JumpIfEqual: COMPARE_AND_BRANCH(==);
JumpIfLess: COMPARE_AND_BRANCH(<);
JumpIfLessEqual: COMPARE_AND_BRANCH(<=);
JumpIfGreater: COMPARE_AND_BRANCH(>);
JumpIfGreaterEqual: COMPARE_AND_BRANCH(>=);
JumpIfInt: BRANCH_ON(r[pc->a].is(Value::integer(static_cast<std::int32_t>(pc->b))));

JumpIfQuirk: BRANCH_ON(vm.quirks().has(static_cast<CodeQuirk>(pc->a)));

GetNamed: {
  InlineCache& cache = frame_->linked->caches[pc->c];
  const Value base = r[pc->b];
  if (base.is_object()) [[likely]] {
    if (const Value* slot = cached_property(vm, cache, *base.as_object())) [[likely]] GIVE(*slot);
    if (const auto* array = object_as<Array>(base); array != nullptr && cache.key == vm.names().length) {
      GIVE(Value::number(array->length()));
    }
  } else if (base.is_string() && cache.key == vm.names().length) {
    GIVE(Value::number(base.as_string()->length()));
  } else if (base.is_nullish() && pc->flags == op_flag::kDestructuring) {
    goto general;
  }
  TRY_GIVE(get_and_cache(vm, cache, base));
}
SetNamed: {
  InlineCache& cache = frame_->linked->caches[pc->c];
  if (r[pc->b].is_object() && store_cached(vm, cache, *r[pc->b].as_object(), r[pc->a])) [[likely]] NEXT();
  TRY_NEXT(set_and_cache(vm, cache, r[pc->b], r[pc->a], pc->flags == op_flag::kStrict));
}
DefineNamed: {
  InlineCache& cache = frame_->linked->caches[pc->c];
  if (store_cached(vm, cache, *r[pc->b].as_object(), r[pc->a])) [[likely]] NEXT();
  TRY_NEXT(define_and_cache(vm, cache, *r[pc->b].as_object(), r[pc->a]));
}
GetKeyed:
  if (const auto* array = object_as<Array>(r[pc->b]); array != nullptr && r[pc->c].is_int()) {
    if (const Value element = array->element(r[pc->c].as_int()); !element.is_empty()) [[likely]] GIVE(element);
  }
  if (r[pc->b].is_nullish() || r[pc->c].is_unknown()) goto general;
  TRY_GIVE(get_keyed(vm, r[pc->b], r[pc->c]));
SetKeyed:
  if (const auto* array = object_as<Array>(r[pc->b]);
      array != nullptr && r[pc->c].is_int() && !array->element(r[pc->c].as_int()).is_empty()) {
    array->elements()[r[pc->c].as_int()] = r[pc->a];
    NEXT();
  }
  if (r[pc->b].is_nullish()) goto general;
  TRY_NEXT(set_keyed(vm, r[pc->b], r[pc->c], r[pc->a], pc->flags == op_flag::kStrict));
DefineKeyed: TRY_NEXT(define_member(vm, r[pc->b].as_object(), r[pc->c], r[pc->a], pc->flags));
GetPrivate: TRY_GIVE(get_private(vm, r[pc->b], r[pc->c].as_symbol()));
SetPrivate: TRY_NEXT(set_private(vm, r[pc->b], r[pc->c].as_symbol(), r[pc->a]));
GetPrototype:
  if (r[pc->b].as_object()->has(Object::kExoticNames)) goto general;
  GIVE(Value::object_or_null(r[pc->b].as_object()->prototype()));
CheckConstructor:
  if (r[pc->a].is_constructor()) NEXT();
  goto general;
CheckThisUnbound:
  if (r[pc->a].is_empty()) NEXT();
  goto general;
DerivedResult: TRY_GIVE(derived_result(vm, r[pc->b], r[pc->c]));
NewObject:
  if (pc->flags != 0) goto general;
  GIVE(Object::make_plain_unrooted(heap, vm.plain_shape(Intrinsic::kObjectPrototype), pc->b));
NewArray: GIVE(Array::make_unrooted(heap, vm.plain_shape(Intrinsic::kArrayPrototype), {r + pc->b, pc->c}));

GetIterator:
  if (pc->flags == op_flag::kAsync) goto general;
  TRY_NEXT(start_iterator(vm, r + pc->a, r[pc->b], *frame_));
IteratorStep:
  if (Value* iterator = r + pc->b; iterator[1].is_int() && iterator[2].is_false()) {
    const Value element = static_cast<Array*>(iterator[0].as_object())->element(iterator[1].as_int());
    if (!element.is_empty()) [[likely]] {
      iterator[1] = Value::integer(iterator[1].as_int() + 1);
      GIVE(element);
    }
  }
  TRY_STEP(step_iterator(vm, r + pc->b));
IteratorClose:
  if (r[pc->a + 1].is_int()) NEXT();
  goto general;
CheckIteratorResult:
  if (r[pc->a].is_object()) NEXT();
  goto general;
ForInStep: TRY_STEP(step_for_in(vm, r[pc->b]));

NewPromise: TRY_GIVE(Promise::make(vm));
ResolvePromise: TRY_NEXT(static_cast<Promise*>(r[pc->b].as_object())->resolve(vm, r[pc->a]));
PromiseOfAwaited: TRY_GIVE(promise_of_awaited(vm, r[pc->b]));

Call:
  frame_->pc = pc;
  if (pc->flags != 0) goto general;
  if (auto* closure = object_as<Closure>(r[pc->b])) {
    CHECK(enter(*closure, r + pc->b, pc->c, nullptr));
    LOAD_FRAME();
    SAFEPOINT();
    DISPATCH();
  }
  if (auto* native = object_as<NativeFunction>(r[pc->b])) {
    const Values arguments(r + pc->b + 2, pc->c);
    TRY_GIVE(vm.has_unknowns() ? native->call(vm, r[pc->b + 1], arguments)
                               : native->body()(vm, {native, r[pc->b + 1], arguments}));
  }
  goto general;
Construct:
  frame_->pc = pc;
  if (auto* closure = object_as<Closure>(r[pc->b]); closure != nullptr && closure->is_constructor() && pc->flags == 0) {
    Object* new_target = r[pc->b + 1].as_object();
    const Completion<Value> instance = this_for_construction(*closure, new_target);
    CHECK(instance);
    r[pc->b + 1] = instance.value();
    CHECK(enter(*closure, r + pc->b, pc->c, new_target));
    heap.cut_roots(root_count);
    LOAD_FRAME();
    SAFEPOINT();
    DISPATCH();
  }
  goto general;
Return:
  result = frame_->new_target == nullptr || r[pc->a].is_object() ? r[pc->a] : r[1];
leave:
  if ((frame_--)->is_entry) {
    heap.cut_roots(root_count);
    return result;
  }
  LOAD_FRAME();
  GIVE(result);

StartGenerator: {
  frame_->pc = pc;
  const Completion<Value> generator = make_generator(vm, r[0], *vm.keep(&suspend()));
  CHECK(generator);
  result = generator.value();
  goto leave;
}
Yield:
  frame_->pc = pc;
  suspend();
  result = r[pc->b];
  goto leave;
SuspendOn:
  frame_->pc = pc;
  result = frame_->code().is_generator ? Value() : r[pc->c];
  ++awaits_;
  suspend().wait_for(vm, *static_cast<Promise*>(r[pc->b].as_object()), frame_->site().focus);
  goto leave;

LoadBigInt: LoadGlobalThis: DeleteGlobal: CheckGlobal: DeclareGlobal: InitializeGlobal: JumpIfNotBound: ToObject: Throw:
ThrowError: JumpIfNotEval: DirectEval: DynamicImport: Delete: GetSuper: SetSuper: NewPrivateName: HasPrivate:
CheckDestructurable: SetLiteralPrototype: CopyProperties: Append: NewRegExp: LoadTemplate: SetFunctionName: NewClass:
NewArguments: NewRest: ExposeIterator: ForInStart: RejectPromise:
general: {
  frame_->pc = pc;
  const Completion<bool> jumps = execute(vm, *frame_);
  CHECK(jumps);
  heap.cut_roots(root_count);
  BRANCH(jumps.value());
}

unwind:
  if (!unwind()) return Abrupt{};
  heap.cut_roots(root_count);
  LOAD_FRAME();
  DISPATCH();
}
// clang-format on

}  // namespace loopcast
