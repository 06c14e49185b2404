// https://tc39.es/ecma262/#sec-properties-of-the-array-prototype-object

#include "builtins/object/prototype.h"
#include "builtins/array/methods.h"
#include "builtins/library.h"

namespace loopcast {
namespace {

template <arrays::Method& kMethod>
Completion<Value> generic(Vm& vm, const NativeCall& call) {
  if (auto* array = call.this_value.as<Array>()) return kMethod(vm, call, Elements(vm, array, array->length()));
  return kMethod(vm, call, TRY(Elements::of_receiver(vm, call)));
}

template <IterationKind kKind>
Completion<Value> iterate(Vm& vm, const NativeCall& call) {
  return arrays::make_iterator(vm, TRY(to_object(vm, call.this_value)), kKind);
}

Completion<Value> array_to_string(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, call.this_value));
  const Value join = TRY(get(vm, object, "join"));
  return join.is_callable() ? loopcast::call(vm, join, object) : object_to_string(vm, call);
}

Value make_unscopables(Vm& vm) {
  Object* names = vm.new_object(nullptr);
  for (const char* name : {"at", "copyWithin", "entries", "fill", "find", "findIndex", "findLast", "findLastIndex",
                           "flat", "flatMap", "includes", "keys", "toReversed", "toSorted", "toSpliced", "values"}) {
    put(vm, names, name, Value::boolean(true));
  }
  return names;
}

constexpr OnUnknown kAccept = OnUnknown::kAccept;

constexpr PropertySpec kProperties[] = {
    link("constructor", kArrayConstructor),
    method("at", 1, generic<arrays::at>),
    method("concat", 1, arrays::concat).with(kAccept),
    method("copyWithin", 2, generic<arrays::copy_within>),
    method("fill", 1, generic<arrays::fill>).with(kAccept),
    method("find", 1, generic<arrays::find>),
    method("findIndex", 1, generic<arrays::find_index>),
    method("findLast", 1, generic<arrays::find_last>),
    method("findLastIndex", 1, generic<arrays::find_last_index>),
    method("lastIndexOf", 1, generic<arrays::last_index_of>).with(kAccept),
    method("pop", 0, generic<arrays::pop>),
    method("push", 1, generic<arrays::push>).with(kAccept),
    method("reverse", 0, generic<arrays::reverse>),
    method("shift", 0, generic<arrays::shift>),
    method("unshift", 1, generic<arrays::unshift>).with(kAccept),
    method("slice", 2, generic<arrays::slice>),
    method("sort", 1, arrays::sort),
    method("splice", 2, generic<arrays::splice>).with(kAccept),
    method("includes", 1, generic<arrays::includes>).with(kAccept),
    method("indexOf", 1, generic<arrays::index_of>).with(kAccept),
    method("join", 1, generic<arrays::join>).with(kAccept),
    method("keys", 0, iterate<IterationKind::kKeys>),
    method("entries", 0, iterate<IterationKind::kEntries>),
    method("values", 0, iterate<IterationKind::kValues>),
    method("forEach", 1, generic<arrays::for_each>),
    method("filter", 1, generic<arrays::filter>),
    method("flat", 0, generic<arrays::flat>),
    method("flatMap", 1, generic<arrays::flat_map>),
    method("map", 1, generic<arrays::map>),
    method("every", 1, generic<arrays::every>),
    method("some", 1, generic<arrays::some>),
    method("reduce", 1, generic<arrays::reduce>).with(kAccept),
    method("reduceRight", 1, generic<arrays::reduce_right>).with(kAccept),
    method("toReversed", 0, generic<arrays::to_reversed>),
    method("toSorted", 1, arrays::to_sorted),
    method("toSpliced", 2, generic<arrays::to_spliced>).with(kAccept),
    method("with", 2, generic<arrays::with>).with(kAccept),
    method("toLocaleString", 0, generic<arrays::to_locale_string>),
    method("toString", 0, array_to_string),
    alias("@@iterator", kArrayPrototype, "values"),
    computed("@@unscopables", make_unscopables).with(kConfigurable),
};

}  // namespace

constinit const ObjectSpec kArrayPrototype{
    .name = "Array.prototype",
    .properties = kProperties,
    .make = [](Vm& vm, Shape* shape) -> Object* { return vm.make<Array>(shape); },
};

}  // namespace loopcast
