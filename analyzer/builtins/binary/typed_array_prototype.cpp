// https://tc39.es/ecma262/#sec-properties-of-the-%typedarrayprototype%-object

#include <algorithm>
#include <cstring>

#include "builtins/array/sorting.h"
#include "builtins/binary/typed_array_methods.h"
#include "builtins/library.h"

namespace loopcast {
namespace {

using arrays::Range;

Completion<TypedArray*> require_typed_array(Vm& vm, Value value) {
  if (auto* array = value.as<TypedArray>()) return array;
  return vm.throw_type_error("this is not a typed array.");
}

// A method of Array.prototype.
template <arrays::Method& kMethod>
Completion<Value> generic(Vm& vm, const NativeCall& call) {
  return kMethod(vm, call, elements_of(vm, *TRY(validate_typed_array(vm, call, call.this_value))));
}

template <Completion<Value> (*kMethod)(Vm&, const NativeCall&, TypedArray&)>
Completion<Value> validated(Vm& vm, const NativeCall& call) {
  return kMethod(vm, call, *TRY(validate_typed_array(vm, call, call.this_value)));
}

template <Value (*kRead)(const TypedArray&)>
Completion<Value> read(Vm& vm, const NativeCall& call) {
  return kRead(*TRY(this_as<TypedArray>(vm, call, "TypedArray.prototype")));
}
Value buffer(const TypedArray& self) { return self.buffer(); }
Value byte_length(const TypedArray& self) { return Value::number(self.length() * size_of(self.type())); }
Value byte_offset(const TypedArray& self) { return Value::number(self.is_out_of_bounds() ? 0 : self.window().offset); }
Value length(const TypedArray& self) { return Value::number(self.length()); }

Completion<Value> string_tag(Vm& vm, const NativeCall& call) {
  const auto* self = call.this_value.as<TypedArray>();
  return self != nullptr ? vm.string(array_name_of(self->type())) : Value::undefined();
}

// https://tc39.es/ecma262/#typedarray-species-create
Completion<TypedArray*> species_create(Vm& vm, const NativeCall& call, TypedArray& self, Values arguments) {
  const Value species = TRY(species_constructor(vm, &self, vm.builtin(typed_array_constructor(self.type()))));
  TypedArray* result = TRY(construct_typed_array(vm, call, species, arguments));
  TRY(require_same_content(vm, self.type(), result->type()));
  return result;
}

Completion<TypedArray*> species_create(Vm& vm, const NativeCall& call, TypedArray& self, std::uint64_t count) {
  return species_create(vm, call, self, std::array{Value::number(count)});
}

// After arguments were converted, which may have shrunk the buffer: how many elements there still are from `index`.
Completion<std::uint64_t> room_from(Vm& vm, const NativeCall& call, TypedArray& self, std::uint64_t index) {
  TRY(validate_typed_array(vm, call, &self));
  return self.length() - std::min<std::uint64_t>(index, self.length());
}

// Between arrays of one type. The two may overlap.
Completion<void> move_elements(Vm& vm, const TypedArray& from, std::uint64_t begin, const TypedArray& to,
                               std::uint64_t at, std::uint64_t count) {
  TRY(spend_in_bulk(vm, count));
  if (count > 0) std::memmove(to.address_of(at), from.address_of(begin), count * size_of(from.type()));
  return {};
}

template <IterationKind kKind>
Completion<Value> iterate(Vm& vm, const NativeCall& /*call*/, TypedArray& self) {
  return arrays::make_iterator(vm, &self, kKind);
}

Completion<Value> copy_within(Vm& vm, const NativeCall& call, TypedArray& self) {
  const auto [from, to, wanted] = TRY(arrays::Copy::from_arguments(vm, call, self.length()));
  if (wanted == 0) return &self;
  const std::uint64_t count = std::min(wanted, TRY(room_from(vm, call, self, std::max(from, to))));
  TRY(move_elements(vm, self, from, self, to, count));
  return &self;
}

Completion<Value> fill(Vm& vm, const NativeCall& call, TypedArray& self) {
  const std::uint64_t original_length = self.length();
  const Value element = TRY(to_element(vm, self.type(), call.argument(0)));
  const Range range = TRY(Range::from_arguments(vm, call, 1, original_length));
  const std::uint64_t count = std::min(range.size(), TRY(room_from(vm, call, self, range.begin)));
  if (count == 0) return &self;
  TRY(spend_in_bulk(vm, count));
  std::uint8_t* bytes = self.address_of(range.begin);
  store_element(self.type(), bytes, element);
  const std::size_t total = count * size_of(self.type());
  for (std::size_t done = size_of(self.type()); done < total; done *= 2)
    std::memcpy(bytes + done, bytes, std::min(done, total - done));
  return &self;
}

Completion<Value> map(Vm& vm, const NativeCall& call, TypedArray& self) {
  const Elements elements = elements_of(vm, self);
  TRY(require_callable(vm, call.argument(0)));
  TypedArray* result = TRY(species_create(vm, call, self, elements.length()));
  TRY(arrays::map_into(vm, call, elements, elements_of(vm, *result)));
  return result;
}

Completion<Value> filter(Vm& vm, const NativeCall& call, TypedArray& self) {
  Array* kept = vm.new_array();
  TRY(arrays::filter_into(vm, call, elements_of(vm, self), Elements(vm, kept, 0)));
  TypedArray* result = TRY(species_create(vm, call, self, kept->length()));
  TRY(arrays::write_all(vm, Elements(vm, kept, kept->length()), elements_of(vm, *result)));
  return result;
}

Completion<Value> slice(Vm& vm, const NativeCall& call, TypedArray& self) {
  const Range range = TRY(Range::from_arguments(vm, call, 0, self.length()));
  TypedArray* result = TRY(species_create(vm, call, self, range.size()));
  if (range.size() == 0) return result;
  const std::uint64_t count = std::min(range.size(), TRY(room_from(vm, call, self, range.begin)));
  if (result->type() == self.type() && result->buffer() != self.buffer() && count <= result->length()) {
    TRY(move_elements(vm, self, range.begin, *result, 0, count));
    return result;
  }
  TRY(for_each_index(vm, 0, count, [&](std::uint64_t index) {
    return result->set_element(vm, index, self.element(vm, range.begin + index));
  }));
  return result;
}

Completion<Value> subarray(Vm& vm, const NativeCall& call) {
  TypedArray* self = TRY(require_typed_array(vm, call.this_value));
  const Range range = TRY(Range::from_arguments(vm, call, 0, self->length()));
  const std::uint64_t offset = self->window().offset + range.begin * size_of(self->type());
  const Value arguments[] = {self->buffer(), Value::number(offset), Value::number(range.size())};
  const bool tracks_length = !self->window().length && call.argument(1).is_undefined();
  return species_create(vm, call, *self, Values(arguments).first(tracks_length ? 2 : 3));
}

// https://tc39.es/ecma262/#sec-%typedarray%.prototype.set
Completion<Value> set_all(Vm& vm, const NativeCall& call) {
  constexpr std::string_view kOutside = "offset is out of bounds";
  TypedArray* self = TRY(require_typed_array(vm, call.this_value));
  const double offset = TRY(to_integer_or_infinity(vm, call.argument(1)));
  if (offset < 0) return vm.throw_range_error(kOutside);
  const Elements target = elements_of(vm, *TRY(validate_typed_array(vm, call, self)));

  auto* typed = call.argument(0).as<TypedArray>();
  if (typed != nullptr) {
    TRY(validate_typed_array(vm, call, typed));
    TRY(require_same_content(vm, typed->type(), self->type()));
    if (typed->buffer() == self->buffer() && typed->type() != self->type())
      typed = TRY(copy_typed_array(vm, *typed, typed->type()));
  }
  const Elements source = typed != nullptr ? elements_of(vm, *typed) : TRY(Elements::of(vm, call.argument(0)));
  if (offset + static_cast<double>(source.length()) > static_cast<double>(target.length())) {
    return vm.throw_range_error(kOutside);
  }
  const auto at = static_cast<std::uint64_t>(offset);
  TRY(typed != nullptr && typed->type() == self->type() ? move_elements(vm, *typed, 0, *self, at, source.length())
                                                        : arrays::write_all(vm, source, target, at));
  return Value::undefined();
}

template <bool kInPlace>
Completion<Value> sort(Vm& vm, const NativeCall& call) {
  TRY(arrays::require_comparator(vm, call.argument(0)));
  TypedArray* self = TRY(validate_typed_array(vm, call, call.this_value));
  TypedArray* result = kInPlace ? self : TRY(TypedArray::make(vm, self->type(), self->length()));
  Array* sorted = TRY(arrays::sorted_elements(vm, elements_of(vm, *self), call.argument(0), arrays::Holes::kVisit));
  TRY(arrays::write_all(vm, Elements(vm, sorted, sorted->length()), elements_of(vm, *result)));
  return result;
}

Completion<Value> to_reversed(Vm& vm, const NativeCall& call, TypedArray& self) {
  return arrays::reverse(vm, call, elements_of(vm, *TRY(copy_typed_array(vm, self, self.type()))));
}

Completion<Value> with(Vm& vm, const NativeCall& call, TypedArray& self) {
  const std::uint64_t original_length = self.length();
  const double changed = TRY(arrays::to_absolute_index(vm, call.argument(0), original_length));
  const Value element = TRY(to_element(vm, self.type(), call.argument(1)));
  if (changed < 0 || changed >= static_cast<double>(self.length())) {
    return vm.throw_range_error("Invalid typed array index");
  }
  TypedArray* result = TRY(TypedArray::make(vm, self.type(), original_length));
  TRY(for_each_index(vm, 0, original_length, [&](std::uint64_t index) {
    return result->set_element(vm, index, static_cast<double>(index) == changed ? element : self.element(vm, index));
  }));
  return result;
}

constexpr PropertySpec kProperties[] = {
    link("constructor", kTypedArrayConstructor),
    getter("buffer", read<buffer>),
    getter("byteLength", read<byte_length>),
    getter("byteOffset", read<byte_offset>),
    getter("length", read<length>),
    method("entries", 0, validated<iterate<IterationKind::kEntries>>),
    method("keys", 0, validated<iterate<IterationKind::kKeys>>),
    method("values", 0, validated<iterate<IterationKind::kValues>>),
    method("at", 1, generic<arrays::at>),
    method("copyWithin", 2, validated<copy_within>),
    method("every", 1, generic<arrays::every>),
    method("fill", 1, validated<fill>),
    method("filter", 1, validated<filter>),
    method("find", 1, generic<arrays::find>),
    method("findIndex", 1, generic<arrays::find_index>),
    method("findLast", 1, generic<arrays::find_last>),
    method("findLastIndex", 1, generic<arrays::find_last_index>),
    method("forEach", 1, generic<arrays::for_each>),
    method("includes", 1, generic<arrays::includes>),
    method("indexOf", 1, generic<arrays::index_of>),
    method("join", 1, generic<arrays::join>),
    method("lastIndexOf", 1, generic<arrays::last_index_of>),
    method("map", 1, validated<map>),
    method("reverse", 0, generic<arrays::reverse>),
    method("reduce", 1, generic<arrays::reduce>),
    method("reduceRight", 1, generic<arrays::reduce_right>),
    method("set", 1, set_all),
    method("slice", 2, validated<slice>),
    method("some", 1, generic<arrays::some>),
    method("sort", 1, sort<true>),
    method("subarray", 2, subarray),
    method("toReversed", 0, validated<to_reversed>),
    method("toSorted", 1, sort<false>),
    method("with", 2, validated<with>),
    method("toLocaleString", 0, generic<arrays::to_locale_string>),
    alias("toString", kArrayPrototype, "toString"),
    getter("@@toStringTag", string_tag),
    alias("@@iterator", kTypedArrayPrototype, "values"),
};

}  // namespace

Completion<TypedArray*> validate_typed_array(Vm& vm, const NativeCall& call, Value value) {
  TypedArray* array = TRY(require_typed_array(vm, value));
  if (array->is_out_of_bounds()) return throw_detached(vm, qualified_name(call, "%TypedArray%.prototype"));
  return array;
}

constinit const ObjectSpec kTypedArrayPrototype{.name = "TypedArray.prototype", .properties = kProperties};

}  // namespace loopcast
