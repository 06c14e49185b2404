// https://tc39.es/ecma262/#sec-iterator-objects

#include "builtins/arguments.h"
#include "builtins/iterator/helpers.h"
#include "builtins/iterator/iteration_kind.h"
#include "builtins/library.h"

namespace loopcast {
namespace {

// What Iterator.from gives for an iterator that does not inherit the helpers.
class WrappedIterator final : public Object {
 public:
  WrappedIterator(Shape* shape, const IteratorRecord& wrapped) : Object(shape), record(wrapped) {}
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    record.trace(tracer);
  }

  const IteratorRecord record;
};

constexpr std::string_view kWrapperOwner = "%WrapForValidIteratorPrototype%";

Completion<Value> wrapper_next(Vm& vm, const NativeCall& call) {
  const IteratorRecord& record = TRY(this_as<WrappedIterator>(vm, call, kWrapperOwner))->record;
  return loopcast::call(vm, record.next, record.iterator);
}

Completion<Value> wrapper_return(Vm& vm, const NativeCall& call) {
  const Value iterator = TRY(this_as<WrappedIterator>(vm, call, kWrapperOwner))->record.iterator;
  const Value close = TRY(get_method(vm, iterator, vm.names().return_));
  if (close.is_undefined()) return iterator_result_of(vm, Value::empty());
  return loopcast::call(vm, close, iterator);
}

constexpr PropertySpec kWrapperProperties[] = {method("next", 0, wrapper_next), method("return", 0, wrapper_return)};
constexpr ObjectSpec kWrapperPrototype{
    .name = kWrapperOwner, .properties = kWrapperProperties, .prototype = &kIteratorPrototype};

Completion<Value> construct_iterator(Vm& vm, const NativeCall& call) {
  TRY(require_new(vm, call));
  if (call.new_target == call.callee) return vm.throw_type_error("Abstract class Iterator not directly constructable");
  return vm.make<Object>(TRY(shape_from_constructor(vm, call.new_target, kIteratorPrototype)));
}

Completion<Value> iterator_from(Vm& vm, const NativeCall& call) {
  const IteratorRecord record =
      TRY(iterators::get_iterator_flattenable(vm, call.argument(0), iterators::Strings::kIterate, "Iterator.from"));
  if (TRY(ordinary_has_instance(vm, vm.builtin(kIteratorConstructor), record.iterator))) return record.iterator;
  return vm.make<WrappedIterator>(vm.shape_for(kWrapperPrototype), record);
}

// https://tc39.es/ecma262/#sec-SetterThatIgnoresPrototypeProperties
Completion<Value> set_on_receiver(Vm& vm, const NativeCall& call, PropertyKey key) {
  Object* receiver = TRY(require_object(vm, call, call.this_value, "Iterator.prototype"));
  if (receiver == vm.intrinsic(Intrinsic::kIteratorPrototype)) {
    return vm.throw_type_error("Cannot assign to read only property '" + key.utf8() + "' of object '[object Object]'");
  }
  TRY(TRY(has_own_property(vm, receiver, key)) ? set(vm, receiver, key, call.argument(0))
                                               : create_data_property_or_throw(vm, receiver, key, call.argument(0)));
  return Value::undefined();
}

Completion<Value> get_constructor(Vm& vm, const NativeCall& /*call*/) { return vm.builtin(kIteratorConstructor); }
Completion<Value> set_constructor(Vm& vm, const NativeCall& call) {
  return set_on_receiver(vm, call, vm.names().constructor);
}
Completion<Value> get_tag(Vm& vm, const NativeCall& /*call*/) { return vm.string(u"Iterator"); }
Completion<Value> set_tag(Vm& vm, const NativeCall& call) {
  return set_on_receiver(vm, call, vm.symbol(WellKnown::kToStringTag));
}

constexpr PropertySpec kConstructorProperties[] = {
    link("prototype", kIteratorPrototype).with(kFrozen),
    method("from", 1, iterator_from),
    method("concat", 0, not_modelled),
};

constexpr PropertySpec kPrototypeProperties[] = {
    accessor("constructor", get_constructor, set_constructor),
    method("reduce", 1, iterators::reduce).with(OnUnknown::kAccept),
    method("toArray", 0, iterators::to_array),
    method("forEach", 1, iterators::for_each),
    method("some", 1, iterators::some),
    method("every", 1, iterators::every),
    method("find", 1, iterators::find),
    method("map", 1, iterators::map),
    method("filter", 1, iterators::filter),
    method("take", 1, iterators::take),
    method("drop", 1, iterators::drop),
    method("flatMap", 1, iterators::flat_map),
    method("@@iterator", 0, return_this),
    accessor("@@toStringTag", get_tag, set_tag),
};

}  // namespace

Completion<IteratorRecord> iterators::get_iterator_flattenable(Vm& vm, Value value, Strings strings,
                                                               std::string_view caller) {
  TRY(require_known(vm, value));
  if (value.is_object() || (value.is_string() && strings == Strings::kIterate)) {
    const Value iterate = TRY(get_method(vm, value, WellKnown::kIterator));
    const Value iterator = iterate.is_undefined() ? value : TRY(call(vm, iterate, value));
    if (TRY(with_known_type(vm, iterator)).is_object()) return get_iterator_direct(vm, iterator);
  }
  return vm.throw_type_error(std::string(caller) + " called on non-object");
}

constinit const ObjectSpec kIteratorConstructor{
    .name = "Iterator", .properties = kConstructorProperties, .body = construct_iterator, .is_constructor = true};

constinit const ObjectSpec kIteratorPrototype{.name = "Iterator.prototype", .properties = kPrototypeProperties};

}  // namespace loopcast
