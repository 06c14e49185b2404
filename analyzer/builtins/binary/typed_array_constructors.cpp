// https://tc39.es/ecma262/#sec-typedarray-constructors

#include <algorithm>

#include "builtins/array/sorting.h"
#include "builtins/binary/typed_array_methods.h"
#include "builtins/iterator/helpers.h"
#include "builtins/library.h"

namespace loopcast {
namespace {

Abrupt throw_invalid_length(Vm& vm, Value length) {
  return vm.throw_range_error("Invalid typed array length: " + describe_for_error(vm, length));
}

Completion<std::uint64_t> to_element_count(Vm& vm, Value value) {
  if (const std::optional<std::uint64_t> count = TRY(to_index(vm, value))) return *count;
  return throw_invalid_length(vm, value);
}

Completion<void> require_aligned(Vm& vm, std::uint64_t bytes, ElementType type, std::string_view what) {
  if (bytes % size_of(type) == 0) return {};
  return vm.throw_range_error(std::string(what) + " of " + std::string(array_name_of(type)) +
                              " should be a multiple of " + std::to_string(size_of(type)));
}

// https://tc39.es/ecma262/#sec-initializetypedarrayfromarraybuffer
Completion<ArrayBufferView::Window> window_on(Vm& vm, const NativeCall& call, ArrayBuffer* buffer, ElementType type) {
  ArrayBufferView::Window window{.buffer = buffer, .offset = TRY(to_start_offset(vm, call.argument(1)))};
  TRY(require_aligned(vm, window.offset, type, "start offset"));
  const Value count = call.argument(2);
  if (!count.is_undefined()) window.length = TRY(to_element_count(vm, count)) * size_of(type);
  if (buffer->is_detached()) return throw_detached(vm, "Construct");
  if (window.length) {
    if (window.offset + *window.length > buffer->length()) return throw_invalid_length(vm, count);
    return window;
  }
  if (!buffer->max_length()) TRY(require_aligned(vm, buffer->length(), type, "byte length"));
  if (window.offset > buffer->length()) return throw_offset_outside(vm, Value::number(window.offset));
  if (!buffer->max_length()) window.length = buffer->length() - window.offset;
  return window;
}

// An iterable is read to its end first. Anything else is taken as array-like.
Completion<Elements> source_elements(Vm& vm, Value source) {
  const Value iterate = TRY(get_method(vm, source, WellKnown::kIterator));
  if (iterate.is_undefined()) return Elements::of(vm, source);
  return Elements::of(vm, TRY(iterators::iterator_to_array(vm, TRY(get_iterator_from_method(vm, source, iterate)))));
}

Completion<Value> construct_of_type(Vm& vm, const NativeCall& call, ElementType type) {
  TRY(require_new(vm, call));
  const Value first = call.argument(0);
  const std::uint64_t count = first.is_object() ? 0 : TRY(to_element_count(vm, first));
  Shape* shape = TRY(shape_from_constructor(vm, call.new_target, typed_array_prototype(type)));
  if (!first.is_object()) return TypedArray::make(vm, type, count, shape);
  if (auto* buffer = first.as<ArrayBuffer>()) {
    return vm.make<TypedArray>(shape, vm, type, TRY(window_on(vm, call, buffer, type)));
  }
  if (auto* source = first.as<TypedArray>()) {
    if (source->is_out_of_bounds()) return throw_detached(vm, "Construct");
    return copy_typed_array(vm, *source, type, shape);
  }
  const Elements source = TRY(source_elements(vm, first));
  TypedArray* result = TRY(TypedArray::make(vm, type, source.length(), shape));
  TRY(arrays::write_all(vm, source, elements_of(vm, *result)));
  return result;
}

template <ElementType kType>
Completion<Value> construct_concrete(Vm& vm, const NativeCall& call) {
  return construct_of_type(vm, call, kType);
}

Completion<Value> construct_abstract(Vm& vm, const NativeCall& /*call*/) {
  return vm.throw_type_error("Abstract class TypedArray not directly constructable");
}

Completion<Value> create_from(Vm& vm, const NativeCall& call, const Elements& source, Value mapper = {}) {
  const Value length = Value::number(source.length());
  TypedArray* result = TRY(construct_typed_array(vm, call, call.this_value, {&length, 1}));
  TRY(for_each_index(vm, 0, source.length(), [&](std::uint64_t index) -> Completion<void> {
    Value value = TRY(source.get(index));
    if (!mapper.is_undefined())
      value = TRY(loopcast::call(vm, mapper, call.argument(2), {value, Value::number(index)}));
    return result->set_element(vm, index, value);
  }));
  return result;
}

Completion<Value> typed_array_from(Vm& vm, const NativeCall& call) {
  TRY(require_constructor(vm, call.this_value));
  if (!call.argument(1).is_undefined()) TRY(require_callable(vm, call.argument(1)));
  return create_from(vm, call, TRY(source_elements(vm, call.argument(0))), call.argument(1));
}

Completion<Value> typed_array_of(Vm& vm, const NativeCall& call) {
  TRY(require_constructor(vm, call.this_value));
  return create_from(vm, call, TRY(Elements::of(vm, vm.new_array(call.arguments))));
}

constexpr PropertySpec kAbstractProperties[] = {
    link("prototype", kTypedArrayPrototype).with(kFrozen),
    method("of", 0, typed_array_of),
    method("from", 1, typed_array_from),
    getter("@@species", return_this),
};

// Only Uint8Array has these.
constexpr PropertySpec kCodecStatics[] = {method("fromBase64", 1, not_modelled), method("fromHex", 1, not_modelled)};
constexpr PropertySpec kCodecMembers[] = {method("toBase64", 0, not_modelled), method("setFromBase64", 1, not_modelled),
                                          method("toHex", 0, not_modelled), method("setFromHex", 1, not_modelled)};
constexpr ObjectSpec kCodecOfConstructor{.properties = kCodecStatics};
constexpr ObjectSpec kCodecOfPrototype{.properties = kCodecMembers};
constexpr const ObjectSpec* kCodec[] = {&kCodecOfConstructor, &kCodecOfPrototype};

constexpr std::span<const ObjectSpec* const> codec_rows(ElementType type, bool of_prototype) {
  return std::span(kCodec).subspan(of_prototype ? 1 : 0, type == ElementType::kUint8 ? 1 : 0);
}

#define LOOPCAST_GLOBAL_ROW(id, size) link(#id "Array", k##id##ArrayConstructor),
constexpr PropertySpec kGlobalRows[] = {LOOPCAST_ELEMENT_TYPES(LOOPCAST_GLOBAL_ROW)};
#undef LOOPCAST_GLOBAL_ROW

}  // namespace

Completion<TypedArray*> construct_typed_array(Vm& vm, const NativeCall& call, Value constructor, Values arguments) {
  TypedArray* result = TRY(validate_typed_array(vm, call, TRY(construct(vm, constructor, arguments))));
  if (arguments.size() == 1 && static_cast<double>(result->length()) < arguments[0].as_number()) {
    return vm.throw_type_error("Derived TypedArray constructor created an array which was too small");
  }
  return result;
}

Completion<void> require_same_content(Vm& vm, ElementType left, ElementType right) {
  if (holds_bigints(left) == holds_bigints(right)) return {};
  return vm.throw_type_error("Cannot mix BigInt and other types, use explicit conversions");
}

Completion<TypedArray*> copy_typed_array(Vm& vm, TypedArray& source, ElementType type, Shape* shape) {
  TRY(require_same_content(vm, source.type(), type));
  TypedArray* copy = TRY(TypedArray::make(vm, type, source.length(), shape));
  if (type == source.type()) {
    std::copy_n(source.bytes().begin(), copy->bytes().size(), copy->bytes().begin());
  } else {
    TRY(arrays::write_all(vm, elements_of(vm, source), elements_of(vm, *copy)));
  }
  return copy;
}

constinit const ObjectSpec kTypedArrayConstructor{
    .name = "TypedArray", .properties = kAbstractProperties, .body = construct_abstract, .is_constructor = true};

constinit const ObjectSpec kTypedArrayGlobals{.name = "globalThis", .properties = kGlobalRows};

#define LOOPCAST_TYPED_ARRAY(id, size)                                                                   \
  constexpr PropertySpec k##id##Statics[] = {link("prototype", k##id##ArrayPrototype).with(kFrozen),     \
                                             constant("BYTES_PER_ELEMENT", size)};                       \
  constexpr PropertySpec k##id##Members[] = {link("constructor", k##id##ArrayConstructor),               \
                                             constant("BYTES_PER_ELEMENT", size)};                       \
  constinit const ObjectSpec k##id##ArrayConstructor{.name = #id "Array",                                \
                                                     .properties = k##id##Statics,                       \
                                                     .prototype = &kTypedArrayConstructor,               \
                                                     .body = construct_concrete<ElementType::k##id>,     \
                                                     .length = 3,                                        \
                                                     .is_constructor = true,                             \
                                                     .includes = codec_rows(ElementType::k##id, false)}; \
  constinit const ObjectSpec k##id##ArrayPrototype{.name = #id "Array.prototype",                        \
                                                   .properties = k##id##Members,                         \
                                                   .prototype = &kTypedArrayPrototype,                   \
                                                   .includes = codec_rows(ElementType::k##id, true)};
LOOPCAST_ELEMENT_TYPES(LOOPCAST_TYPED_ARRAY)
#undef LOOPCAST_TYPED_ARRAY

const ObjectSpec& typed_array_constructor(ElementType type) {
  return *kGlobalRows[static_cast<std::size_t>(type)].object;
}

const ObjectSpec& typed_array_prototype(ElementType type) {
  return *typed_array_constructor(type).properties[0].object;
}

}  // namespace loopcast
