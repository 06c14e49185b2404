// The dispatch loop: the instructions that move between frames, and fast paths for the hot ones. Everything else, and
// every case that a fast path leaves, goes to execute().

#include "machine/interpreter.h"

#include "machine/coroutine.h"
#include "machine/cycles/watch.h"
#include "machine/enter_frame.h"
#include "machine/operations.h"
#include "machine/property_cache.h"

namespace loopcast {
namespace {

bool are_ints(Value left, Value right) { return left.is_int() && right.is_int(); }
bool are_numbers(Value left, Value right) { return left.is_number() && right.is_number(); }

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

// clang-format off
#define DISPATCH() goto* dispatch_[static_cast<std::size_t>(pc->op)]
#define NEXT() { ++pc; DISPATCH(); }
#define GIVE(value) { r[pc->a] = (value); NEXT(); }
#define BRANCH(taken) { pc = (taken) ? code + pc->c : pc + 1; DISPATCH(); }
#define BRANCH_ON(condition) { if ((condition) != ((pc->flags & op_flag::kNegated) != 0)) BRANCH(true); NEXT(); }
#define CHECK(completion) if ((completion).is_abrupt()) [[unlikely]] goto unwind
#define LOAD_FRAME() { pc = frame_->pc; r = frame_->registers; code = frame_->code().instructions.data(); }
#define SAFEPOINT() \
  if (--vm.fuel_ <= 0 || heap.wants_collection()) [[unlikely]] { \
    frame_->pc = pc; \
    heap.cut_roots(root_count); \
    CHECK(vm.pause()); \
  }
#define ARITHMETIC(left_value, right_value, overflows, op) { \
    const Value left = (left_value); \
    const Value right = (right_value); \
    if (std::int32_t whole; are_ints(left, right) && !overflows(left.as_int(), right.as_int(), &whole)) [[likely]] \
      GIVE(Value::integer(whole)); \
    if (are_numbers(left, right)) GIVE(Value::raw_double(left.as_number() op right.as_number())); \
    goto general; \
  }
#define BITWISE(expression) { \
    if (!are_ints(r[pc->b], r[pc->c])) goto general; \
    const std::int32_t left = r[pc->b].as_int(); \
    const std::int32_t right = r[pc->c].as_int(); \
    GIVE(Value::integer(expression)); \
  }
#define COMPARE(op) { \
    if (are_numbers(r[pc->b], r[pc->c])) GIVE(Value::boolean(r[pc->b].as_number() op r[pc->c].as_number())); \
    goto general; \
  }
#define COMPARE_AND_BRANCH(op) { \
    if (are_ints(r[pc->a], r[pc->b])) [[likely]] BRANCH_ON(r[pc->a].as_int() op r[pc->b].as_int()); \
    if (are_numbers(r[pc->a], r[pc->b])) BRANCH_ON(r[pc->a].as_number() op r[pc->b].as_number()); \
    goto general; \
  }

Completion<Value> Interpreter::run(bool starts_by_throwing) {
  static const std::array<const void*, kOpcodeCount> handlers = {
#define LOOPCAST_HANDLER(name, a, b, c) &&name,
      LOOPCAST_OPCODES(LOOPCAST_HANDLER)
#undef LOOPCAST_HANDLER
  };
  if (handlers_ == nullptr) [[unlikely]] {
    handlers_ = handlers.data();
    watcher_ = &&watch;
    set_watched(is_watched_);
  }
  Vm& vm = vm_;
  Heap& heap = vm.heap();
  const std::size_t root_count = heap.root_count();
  const Instruction* pc = nullptr;
  const Instruction* code = nullptr;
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
CoerceThis:
  if (r[1].is_object()) NEXT();
  goto general;

LoadClosureEnvironment: {
  Environment* environment = static_cast<Closure*>(r[0].as_object())->environment();
  GIVE(environment != nullptr ? Value::internal(environment) : Value());
}
NewEnvironment: GIVE(Value::internal(Environment::make_unrooted(heap, environment_or_null(r[pc->b]), pc->c)));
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

Add: ARITHMETIC(r[pc->b], r[pc->c], __builtin_add_overflow, +);
Subtract: ARITHMETIC(r[pc->b], r[pc->c], __builtin_sub_overflow, -);
AddInt: ARITHMETIC(r[pc->b], Value::integer(static_cast<std::int32_t>(pc->c)), __builtin_add_overflow, +);
SubtractInt: ARITHMETIC(r[pc->b], Value::integer(static_cast<std::int32_t>(pc->c)), __builtin_sub_overflow, -);
Increment: ARITHMETIC(r[pc->b], Value::integer(1), __builtin_add_overflow, +);
Decrement: ARITHMETIC(r[pc->b], Value::integer(1), __builtin_sub_overflow, -);
Multiply:
  if (are_numbers(r[pc->b], r[pc->c])) GIVE(Value::number(r[pc->b].as_number() * r[pc->c].as_number()));
  goto general;
Divide:
  if (are_numbers(r[pc->b], r[pc->c])) GIVE(Value::number(r[pc->b].as_number() / r[pc->c].as_number()));
  goto general;
Remainder:
  if (are_ints(r[pc->b], r[pc->c]) && r[pc->b].as_int() >= 0 && r[pc->c].as_int() > 0) {
    GIVE(Value::integer(r[pc->b].as_int() % r[pc->c].as_int()));
  }
  goto general;
ShiftLeft: BITWISE(static_cast<std::int32_t>(static_cast<std::uint32_t>(left) << (right & 31)));
ShiftRight: BITWISE(left >> (right & 31));
BitAnd: BITWISE(left & right);
BitOr: BITWISE(left | right);
BitXor: BITWISE(left ^ right);
Less: COMPARE(<);
LessEqual: COMPARE(<=);
Greater: COMPARE(>);
GreaterEqual: COMPARE(>=);
Equal:
StrictEqual:
  if (!are_ints(r[pc->b], r[pc->c])) goto general;
  GIVE(Value::boolean(r[pc->b].is(r[pc->c]) != ((pc->flags & op_flag::kNegated) != 0)));
Not:
  if (r[pc->b].is_boolean()) GIVE(Value::boolean(r[pc->b].is_false()));
  goto general;
ToNumber:
ToNumeric:
  if (r[pc->b].is_number()) GIVE(r[pc->b]);
  goto general;
ToString:
ToPropertyKey:
  if (r[pc->b].is_string()) GIVE(r[pc->b]);
  goto general;

Jump: BRANCH(true);
Loop:
  SAFEPOINT();
  NEXT();
JumpIfTruthy:
  if (r[pc->a].is_boolean()) BRANCH_ON(r[pc->a].is_true());
  if (r[pc->a].is_object()) BRANCH_ON(true);
  if (r[pc->a].is_nullish()) BRANCH_ON(false);
  goto general;
JumpIfNullish:
  if (r[pc->a].is_unknown()) goto general;
  BRANCH_ON(r[pc->a].is_nullish());
JumpIfUndefined:
  if (r[pc->a].is_unknown()) goto general;
  BRANCH_ON(r[pc->a].is_undefined());
JumpIfStrictEqual:
  // With no digits or text to compare, and no unknown, equal values are the same bits.
  if (const Value right = r[pc->b]; (right.is_object() || (!right.is_cell() && !right.is_number())) && !r[pc->a].is_unknown()) {
    BRANCH_ON(r[pc->a].is(right));
  }
JumpIfEqual: COMPARE_AND_BRANCH(==);
JumpIfLess: COMPARE_AND_BRANCH(<);
JumpIfLessEqual: COMPARE_AND_BRANCH(<=);
JumpIfGreater: COMPARE_AND_BRANCH(>);
JumpIfGreaterEqual: COMPARE_AND_BRANCH(>=);
JumpIfInt: BRANCH_ON(r[pc->a].is(Value::integer(static_cast<std::int32_t>(pc->b))));

GetNamed:
  if (r[pc->b].is_object()) {
    const InlineCache& cache = frame_->linked->caches[pc->c];
    if (const Value* slot = cached_property(vm, cache, *r[pc->b].as_object())) GIVE(*slot);
    if (const auto* array = object_as<Array>(r[pc->b]); array != nullptr && cache.key == vm.names().length) {
      GIVE(Value::number(array->length()));
    }
  }
  goto general;
DefineNamed:
SetNamed:
  if (r[pc->b].is_object() && store_cached(vm, frame_->linked->caches[pc->c], *r[pc->b].as_object(), r[pc->a])) NEXT();
  goto general;
GetKeyed:
  if (const auto* array = object_as<Array>(r[pc->b]); array != nullptr && r[pc->c].is_int()) {
    if (const Value element = array->element(r[pc->c].as_int()); !element.is_empty()) GIVE(element);
  }
  goto general;
SetKeyed:
  if (const auto* array = object_as<Array>(r[pc->b]); array != nullptr && r[pc->c].is_int()) {
    if (array->element(r[pc->c].as_int()).is_empty()) goto general;
    array->elements()[r[pc->c].as_int()] = r[pc->a];
    NEXT();
  }
  goto general;
NewObject:
  if (pc->flags != 0) goto general;
  GIVE(Object::make_plain_unrooted(heap, vm.plain_shape(Intrinsic::kObjectPrototype)));
IteratorStep:
  if (Value* iterator = r + pc->b; iterator[1].is_int() && iterator[2].is_false()) {
    const Value element = static_cast<Array*>(iterator[0].as_object())->element(iterator[1].as_int());
    if (element.is_empty()) goto general;
    iterator[1] = Value::integer(iterator[1].as_int() + 1);
    GIVE(element);
  }
  goto general;

Call:
  frame_->pc = pc;
  if (pc->flags != 0) goto general;
  if (auto* closure = object_as<Closure>(r[pc->b])) {
    CHECK(enter(*closure, r + pc->b, pc->c, nullptr));
    LOAD_FRAME();
    SAFEPOINT();
    DISPATCH();
  }
  if (auto* native = object_as<NativeFunction>(r[pc->b]); native != nullptr && !vm.has_unknowns()) {
    const Completion<Value> returned = native->body()(vm, {native, r[pc->b + 1], Values(r + pc->b + 2, pc->c)});
    CHECK(returned);
    heap.cut_roots(root_count);
    GIVE(returned.value());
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
  suspend().wait_for(vm, *static_cast<Promise*>(r[pc->b].as_object()), frame_->site().focus);
  goto leave;

LoadBigInt: LoadNewTarget: LoadGlobalThis: CopyEnvironment: DeleteGlobal: CheckGlobal: DeclareGlobal: InitializeGlobal:
JumpIfNotBound: Power: ShiftRightUnsigned: In: Instanceof: Negate: BitNot: Typeof: ToObject: JumpIfQuirk: Throw:
ThrowError: JumpIfNotEval: DirectEval: DynamicImport: Delete: GetSuper: SetSuper: GetPrototype: NewPrivateName:
GetPrivate: SetPrivate: HasPrivate: CheckDestructurable: DefineKeyed: SetLiteralPrototype: CopyProperties: NewArray:
Append: NewRegExp: LoadTemplate: SetFunctionName: NewClass: CheckConstructor: CheckThisUnbound: DerivedResult:
NewArguments: NewRest: GetIterator: IteratorClose: ExposeIterator: CheckIteratorResult: ForInStart: ForInStep:
NewPromise: ResolvePromise: RejectPromise: PromiseOfAwaited:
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
