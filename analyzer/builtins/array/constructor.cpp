// https://tc39.es/ecma262/#sec-array-constructor

#include "builtins/array/elements.h"
#include "builtins/library.h"
#include "machine/iteration.h"

namespace loopcast {
namespace {

Completion<Value> construct_array(Vm& vm, const NativeCall& call) {
  Shape* shape = TRY(shape_from_constructor(vm, call.new_target, kArrayPrototype));
  if (call.arguments.size() != 1 || !TRY(with_known_type(vm, call.argument(0))).is_number()) {
    auto* array = vm.make<Array>(shape);
    array->assign(call.arguments);
    return array;
  }
  const double wanted = TRY(to_number(vm, call.argument(0)));
  const auto length = static_cast<std::uint32_t>(number_to_int32(wanted));
  if (length != wanted) return vm.throw_range_error("Invalid array length");
  return array_create(vm, length, shape);
}

Completion<Value> array_is_array(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(is_array(vm, TRY(with_known_type(vm, call.argument(0))))));
}

// The result of Array.from or Array.of, which a subclass inherits.
Completion<Elements> create_result(Vm& vm, Value constructor, std::optional<std::uint64_t> length) {
  TRY(require_known(vm, constructor));
  Object* result = nullptr;
  if (!constructor.is_constructor() || constructor.is(vm.builtin(kArrayConstructor))) {
    result = TRY(array_create(vm, length.value_or(0)));
  } else {
    result = TRY(length ? construct(vm, constructor, {Value::number(*length)}) : construct(vm, constructor));
  }
  return Elements(vm, result, length.value_or(0));
}

Completion<Value> array_of(Vm& vm, const NativeCall& call) {
  const Elements result = TRY(create_result(vm, call.this_value, call.arguments.size()));
  std::uint64_t length = 0;
  for (const Value item : call.arguments) TRY(result.define(length++, item));
  TRY(result.set_length(length));
  return result.object();
}

Completion<Value> array_from(Vm& vm, const NativeCall& call) {
  const Value items = call.argument(0);
  const Value mapper = call.argument(1);
  if (!mapper.is_undefined()) TRY(require_callable(vm, mapper));
  if (items.is_nullish()) TRY(get_iterator(vm, items));  // V8 complains that it is not iterable.

  std::uint64_t length = 0;
  const auto append = [&](const Elements& result, Value item) -> Completion<void> {
    if (!mapper.is_undefined()) item = TRY(loopcast::call(vm, mapper, call.argument(2), {item, Value::number(length)}));
    return result.define(length++, item);
  };

  const Value iterate = TRY(get_method(vm, items, WellKnown::kIterator));
  if (iterate.is_undefined()) {
    const Elements source = TRY(Elements::of(vm, items));
    const Elements result = TRY(create_result(vm, call.this_value, source.length()));
    TRY(vm.check_allocation(static_cast<double>(source.length() * sizeof(Value))));
    TRY(for_each_index(vm, 0, source.length(), [&](std::uint64_t index) -> Completion<void> {
      return append(result, TRY(source.get(index)));
    }));
    TRY(result.set_length(length));
    return result.object();
  }
  const Elements result = TRY(create_result(vm, call.this_value, std::nullopt));
  const IteratorRecord record = TRY(get_iterator_from_method(vm, items, iterate));
  TRY(for_each_value(vm, record, [&](Value item) { return append(result, item); }));
  TRY(result.set_length(length));
  return result.object();
}

constexpr PropertySpec kProperties[] = {
    link("prototype", kArrayPrototype).with(kFrozen),
    method("isArray", 1, array_is_array).with(OnUnknown::kAccept),
    method("from", 1, array_from),
    method("fromAsync", 1, array_from_async),
    method("of", 0, array_of).with(OnUnknown::kAccept),
    getter("@@species", return_this),
};

}  // namespace

constinit const ObjectSpec kArrayConstructor{
    .name = "Array",
    .properties = kProperties,
    .body = construct_array,
    .length = 1,
    .is_constructor = true,
    .on_unknown = OnUnknown::kAccept,
};

}  // namespace loopcast
