// The instructions, and the cases of instructions, that the dispatch loop leaves. lowering/opcodes.h says what they
// mean.

#include "lowering/compile.h"
#include "machine/arguments_object.h"
#include "machine/bigint.h"
#include "machine/definitions.h"
#include "machine/error_text.h"
#include "machine/globals.h"
#include "machine/interpreter.h"
#include "machine/loops.h"
#include "machine/made_source.h"
#include "machine/promise.h"
#include "machine/property_cache.h"
#include "machine/unknown/operations.h"

namespace loopcast {
namespace {

class Execution {
 public:
  Execution(Vm& vm, Frame& frame) : vm_(vm), frame_(frame), at_(*frame.pc) {}
  Completion<bool> run();

 private:
  [[nodiscard]] Value& a() const { return frame_.registers[at_.a]; }
  [[nodiscard]] Value& b(std::uint32_t further = 0) const { return frame_.registers[at_.b + further]; }
  [[nodiscard]] Value& c() const { return frame_.registers[at_.c]; }
  [[nodiscard]] bool has(std::uint16_t flag) const { return (at_.flags & flag) != 0; }
  [[nodiscard]] String* string(std::uint32_t index) const { return frame_.linked->strings[index]; }
  [[nodiscard]] PropertyKey name(std::uint32_t index) const { return vm_.key(string(index)); }
  [[nodiscard]] InlineCache& cache(std::uint32_t index) const { return frame_.linked->caches[index]; }
  [[nodiscard]] std::string text_or(Value value) const {
    return frame_.operand_text().empty() ? describe_for_error(vm_, value) : std::string(frame_.operand_text());
  }

  [[nodiscard]] Completion<bool> give(Completion<Value> value) const {
    a() = TRY(value);
    return false;
  }
  [[nodiscard]] Completion<bool> give_truth(Completion<bool> truth) const { return give(Value::boolean(TRY(truth))); }
  static Completion<bool> go_on(Completion<void> effect) {
    TRY(effect);
    return false;
  }
  [[nodiscard]] Completion<bool> branch_on(Completion<Value> test) const {
    return to_boolean(vm_, TRY(test)) != has(op_flag::kNegated);
  }
  [[nodiscard]] Completion<bool> branch_on(Opcode op, Value right) const {
    return branch_on(apply_binary(vm_, op, a(), right));
  }

  Completion<Value> call_or_construct();
  Completion<Value> direct_eval();
  Completion<Value> get_odd_keyed();
  Completion<bool> delete_keyed();
  Completion<void> set_super();
  Completion<void> copy_properties();
  Completion<void> spread_last_argument();
  Abrupt throw_not_destructurable(Value value, std::string_view key);
  Abrupt throw_no_super_constructor();

  Vm& vm_;
  Frame& frame_;
  const Instruction& at_;
};

Completion<Value> Execution::call_or_construct() {
  const Value callee = b();
  const Values arguments = has(op_flag::kSpread) ? b(2).as<Array>()->elements() : std::span(&b(2), at_.c);
  if (callee.is_unknown()) return unknown_call(vm_, *callee.as_unknown(), arguments, frame_.operand_text());
  if (at_.op == Opcode::kCall) {
    if (!callee.is_callable()) return vm_.throw_type_error(text_or(callee) + " is not a function");
    return callee.as_object()->call(vm_, b(1), arguments);
  }
  if (!callee.is_constructor()) return vm_.throw_type_error(text_or(callee) + " is not a constructor");
  return callee.as_object()->construct(vm_, arguments, b(1).as_object());
}

Completion<Value> Execution::direct_eval() {
  if (!b().is_string() && !b().is_unknown()) return b();
  const EvalScope* scope = frame_.code().eval_scopes[at_.c].get();
  const std::string text = TRY(to_utf8(vm_, b()));
  TRY(charge_for_source(vm_, text));
  return run_compiled(vm_, compile_eval(text, frame_.site(), scope), b(1).as<Environment>());
}

Abrupt Execution::throw_not_destructurable(Value value, std::string_view key) {
  if (vm_.quirks().error_wording < ErrorWording::kNode14) {
    const std::string what = key.empty() ? "" : "property `" + std::string(key) + "` of ";
    return vm_.throw_type_error("Cannot destructure " + what + "'undefined' or 'null'.");
  }
  const std::string property = key.empty() ? "" : "property '" + std::string(key) + "' of ";
  const std::string source(frame_.operand_text().empty() ? describe_with_type(vm_, value) : frame_.operand_text());
  return vm_.throw_type_error("Cannot destructure " + property + "'" + source + "' as it is " +
                              describe_for_error(vm_, value) + ".");
}

Abrupt Execution::throw_no_super_constructor() {
  const bool extends_null = a().is(vm_.intrinsic(Intrinsic::kFunctionPrototype));
  const std::string name = vm_.string(frame_.code().name)->utf8();
  return vm_.throw_type_error("Super constructor " + (extends_null ? "null" : describe_for_error(vm_, a())) + " of " +
                              (name.empty() ? "anonymous class" : name) + " is not a constructor");
}

// From nothing, or by an unknown key.
Completion<Value> Execution::get_odd_keyed() {
  if (!b().is_nullish()) return get_by_unknown(vm_, b(), *c().as_unknown());
  const std::string key = describe_for_error(vm_, c());
  return has(op_flag::kDestructuring) ? throw_not_destructurable(b(), key) : throw_read_of_nothing(vm_, b(), key);
}

Completion<bool> Execution::delete_keyed() {
  Object* object = TRY(to_object(vm_, b()));
  const PropertyKey key = TRY(to_property_key(vm_, c()));
  if (!has(op_flag::kStrict)) return object->delete_property(vm_, key);
  TRY(delete_property_or_throw(vm_, object, key));
  return true;
}

Completion<void> Execution::set_super() {
  if (b().is_nullish()) return throw_write_to_nothing(vm_, b(), describe_for_error(vm_, c()));
  const PropertyKey key = TRY(to_property_key(vm_, c()));
  if (TRY(b().as_object()->set(vm_, key, a(), b(1))) || !has(op_flag::kStrict)) return {};
  return throw_failed_set(vm_, b(1), key);
}

Completion<void> Execution::copy_properties() {
  std::vector<PropertyKey> excluded;
  for (std::uint32_t index = 1; index <= at_.c; ++index) excluded.push_back(TRY(to_property_key(vm_, b(index))));
  return copy_data_properties(vm_, a().as_object(), b(), excluded);
}

Completion<void> Execution::spread_last_argument() {
  Array& arguments = *b().as<Array>();
  if (a().is_unknown() || as_plainly_iterable(vm_, a()) != nullptr) return append_all(vm_, arguments, a(), {});
  if (a().is_nullish())
    return vm_.throw_type_error(text_or(a()) + " is not iterable (cannot read property " +
                                describe_for_error(vm_, a()) + ")");
  const Value method = TRY(get(vm_, a(), WellKnown::kIterator));
  if (!method.is_callable()) {
    return vm_.throw_type_error("Spread syntax requires ...iterable[Symbol.iterator] to be a function");
  }
  return for_each_value(vm_, TRY(get_iterator_from_method(vm_, a(), method)), [&](Value value) -> Completion<void> {
    arguments.push(value);
    return {};
  });
}

Completion<bool> Execution::run() {
  using enum Opcode;
  Vm& vm = vm_;
  switch (at_.op) {
    case kLoadBigInt: return give(bigint_literal(vm, *frame_.linked, at_.b));
    case kLoadGlobalThis: return give(vm.global());
    case kCoerceThis: {
      Value& receiver = frame_.registers[1];
      if (!receiver.is_unknown()) receiver = receiver.is_nullish() ? vm.global() : TRY(to_object(vm, receiver));
      return false;
    }
    case kCheckInitialized: return throw_uninitialized(vm, string(at_.b)->utf8());

    case kGetGlobal: return give(get_global(vm, cache(at_.b), has(op_flag::kTypeof)));
    case kSetGlobal: return go_on(set_global(vm, cache(at_.b), a(), has(op_flag::kStrict)));
    case kDeleteGlobal: return give_truth(delete_global(vm, name(at_.b)));
    case kCheckGlobal: return go_on(check_global(vm, name(at_.a), static_cast<GlobalKind>(at_.b)));
    case kDeclareGlobal: {
      const auto kind = static_cast<GlobalKind>(at_.b);
      const Value function = kind == GlobalKind::kFunction ? c() : Value();
      return go_on(declare_global(vm, name(at_.a), kind, function, has(op_flag::kDeletable)));
    }
    case kInitializeGlobal: initialize_global(vm, name(at_.b), a()); return false;
    case kJumpIfNotBound: return branch_on(Value::boolean(!TRY(has_binding(vm, a().as_object(), name(at_.b)))));

    case kEqual:
    case kStrictEqual: {
      const Value equal = TRY(apply_binary(vm, at_.op, b(), c()));
      return give(has(op_flag::kNegated) ? apply_unary(vm, kNot, equal) : equal);
    }
    case kAddInt:
    case kSubtractInt:
      return give(apply_binary(vm, at_.op == kAddInt ? kAdd : kSubtract, b(), Value::integer(static_cast<int>(at_.c))));

    case kToPropertyKey: return give(vm.key_to_value(TRY(to_property_key(vm, b()))));
    case kToObject: return give(to_object(vm, b()));

    case kJumpIfNullish: return branch_on(kEqual, Value());
    case kJumpIfUndefined: return branch_on(kStrictEqual, Value());
    case kJumpIfEqual: return branch_on(kEqual, b());
    case kJumpIfStrictEqual: return branch_on(kStrictEqual, b());
    case kJumpIfLess: return branch_on(kLess, b());
    case kJumpIfLessEqual: return branch_on(kLessEqual, b());
    case kJumpIfGreater: return branch_on(kGreater, b());
    case kJumpIfGreaterEqual: return branch_on(kGreaterEqual, b());
    case kJumpIfNotEval: return branch_on(Value::boolean(!a().is(vm.intrinsic(Intrinsic::kEval))));
    case kThrow: return has(op_flag::kRethrow) ? vm.rethrow(a()) : vm.throw_value(a());
    case kThrowError: return vm.throw_error(static_cast<ErrorType>(at_.a), string(at_.b)->utf8());

    case kCall:
    case kConstruct: return give(call_or_construct());
    case kDirectEval: return give(direct_eval());
    case kDynamicImport: return give(vm.host().import_dynamically(vm, b(), c()));

    case kGetNamed: return throw_not_destructurable(b(), cache(at_.c).key.utf8());
    case kGetKeyed: return give(get_odd_keyed());
    case kSetKeyed: return throw_write_to_nothing(vm, b(), describe_for_error(vm, c()));
    case kDelete: return give_truth(delete_keyed());
    case kGetSuper:
      if (b().is_nullish()) return throw_read_of_nothing(vm, b(), describe_for_error(vm, c()));
      return give(b().as_object()->get(vm, TRY(to_property_key(vm, c())), b(1)));
    case kSetSuper: return go_on(set_super());
    case kGetPrototype: return give(Value::object_or_null(TRY(b().as_object()->get_prototype_of(vm))));
    case kNewPrivateName: return give(vm.make<Symbol>(string(at_.b), Symbol::Form::kPrivate));
    case kHasPrivate: return give_truth(has_private(vm, b(), c().as_symbol()));
    case kCheckDestructurable:
      if (a().is_nullish()) return throw_not_destructurable(a(), {});
      return false;

    case kNewObject: return give(vm.new_object(nullptr));
    case kSetLiteralPrototype:
      if (a().is_object() || a().is_null())
        TRY(b().as_object()->set_prototype_of(vm, a().is_null() ? nullptr : a().as_object()));
      return false;
    case kCopyProperties: return go_on(copy_properties());
    case kAppend:
      if (has(op_flag::kLastArgument)) return go_on(spread_last_argument());
      if (has(op_flag::kSpread)) return go_on(append_all(vm, *b().as<Array>(), a(), frame_.operand_text()));
      b().as<Array>()->push(a());
      return false;
    case kNewRegExp:
      return give(construct(vm, vm.intrinsic(Intrinsic::kRegExpConstructor), {string(at_.b), string(at_.c)}));
    case kLoadTemplate: return give(template_object(vm, *frame_.linked, at_.b));
    case kSetFunctionName: return go_on(set_function_name(vm, a().as_object(), b(), at_.flags));
    case kNewClass: return give(make_class(vm, *b().as<Closure>(), c()));
    case kCheckConstructor: return throw_no_super_constructor();
    case kCheckThisUnbound: return vm.throw_error(ErrorType::kReference, "Super constructor may only be called once");
    case kNewArguments: {
      Environment* parameters = frame_.code().mapped_slots.empty() ? nullptr : c().as<Environment>();
      return give(make_arguments_object(vm, frame_, b().as<Array>()->elements(), parameters));
    }
    case kNewRest: {
      const Values all = b().as<Array>()->elements();
      return give(vm.new_array(all.subspan(std::min<std::size_t>(at_.c, all.size()))));
    }

    case kGetIterator: store_iterator(&a(), TRY(get_async_iterator(vm, b(), frame_.operand_text()))); return false;
    case kExposeIterator: store_iterator(&a(), TRY(get_iterator(vm, b(), frame_.operand_text()))); return false;
    case kIteratorClose: return go_on(close_iterator(vm, &a(), has(op_flag::kQuiet)));
    case kCheckIteratorResult: return go_on(require_iterator_result(vm, a()));
    case kForInStart: return give(start_for_in(vm, b()));
    case kRejectPromise: b().as<Promise>()->reject(vm, a()); return false;
    default: __builtin_unreachable();  // The dispatch loop does these in full.
  }
}

}  // namespace

Completion<bool> execute(Vm& vm, Frame& frame) { return Execution(vm, frame).run(); }

}  // namespace loopcast
