// https://tc39.es/ecma262/#sec-dataview-objects

#include <algorithm>

#include "builtins/arguments.h"
#include "builtins/binary/array_buffer.h"
#include "builtins/binary/element_type.h"
#include "builtins/library.h"

namespace loopcast {
namespace {

constexpr std::string_view kOwner = "DataView.prototype";

Abrupt throw_invalid_length(Vm& vm, Value length) {
  return vm.throw_range_error("Invalid DataView length " + describe_for_error(vm, length));
}

Completion<void> check_window(Vm& vm, const ArrayBufferView::Window& window) {
  if (window.buffer->is_detached()) return throw_detached(vm, "DataView");
  if (window.offset > window.buffer->length()) return throw_offset_outside(vm, Value::number(window.offset));
  const std::uint64_t length = window.length.value_or(0);
  if (window.offset + length > window.buffer->length()) return throw_invalid_length(vm, Value::number(length));
  return {};
}

Completion<Value> construct_data_view(Vm& vm, const NativeCall& call) {
  TRY(require_new(vm, call));
  ArrayBufferView::Window window{.buffer = call.argument(0).as<ArrayBuffer>()};
  if (window.buffer == nullptr) {
    return vm.throw_type_error("First argument to DataView constructor must be an ArrayBuffer");
  }
  window.offset = TRY(to_start_offset(vm, call.argument(1)));
  TRY(check_window(vm, window));
  const std::uint64_t room = window.buffer->length() - window.offset;
  if (const Value length = call.argument(2); !length.is_undefined()) {
    window.length = TRY(to_index(vm, length));
    if (!window.length || *window.length > room) return throw_invalid_length(vm, length);
  } else if (!window.buffer->max_length()) {
    window.length = room;
  }
  Shape* shape = TRY(shape_from_constructor(vm, call.new_target, kDataViewPrototype));
  TRY(check_window(vm, window));  // A getter may have changed the buffer.
  return vm.make<DataView>(shape, window);
}

Completion<DataView*> this_view_in_bounds(Vm& vm, const NativeCall& call) {
  auto* self = TRY(this_as<DataView>(vm, call, kOwner));
  if (self->is_out_of_bounds()) return throw_detached(vm, qualified_name(call, kOwner));
  return self;
}

Completion<Value> data_view_buffer(Vm& vm, const NativeCall& call) {
  return TRY(this_as<DataView>(vm, call, kOwner))->buffer();
}

Completion<Value> data_view_byte_length(Vm& vm, const NativeCall& call) {
  return Value::number(TRY(this_view_in_bounds(vm, call))->bytes().size());
}

Completion<Value> data_view_byte_offset(Vm& vm, const NativeCall& call) {
  return Value::number(TRY(this_view_in_bounds(vm, call))->window().offset);
}

enum class Access : std::uint8_t { kGet, kSet };

// https://tc39.es/ecma262/#sec-getviewvalue, and SetViewValue.
Completion<Value> access_element(Vm& vm, const NativeCall& call, ElementType type, Access access) {
  constexpr std::string_view kOutside = "Offset is outside the bounds of the DataView";
  TRY(this_as<DataView>(vm, call, kOwner));
  const std::optional<std::uint64_t> offset = TRY(to_index(vm, call.argument(0)));
  if (!offset) return vm.throw_range_error(kOutside);
  const Value element = access == Access::kSet ? TRY(to_element(vm, type, call.argument(1))) : Value();
  const bool is_big_endian = !to_boolean(vm, call.argument(access == Access::kSet ? 2 : 1));
  const Bytes all = TRY(this_view_in_bounds(vm, call))->bytes();
  if (*offset + size_of(type) > all.size()) return vm.throw_range_error(kOutside);

  const Bytes bytes = all.subspan(*offset, size_of(type));
  Value result;
  if (is_big_endian) std::reverse(bytes.begin(), bytes.end());
  if (access == Access::kSet) {
    store_element(type, bytes.data(), element);
  } else {
    result = load_element(vm, type, bytes.data());
  }
  if (is_big_endian) std::reverse(bytes.begin(), bytes.end());
  return result;
}

template <ElementType kType, Access kAccess>
Completion<Value> access(Vm& vm, const NativeCall& call) {
  return access_element(vm, call, kType, kAccess);
}

#define LOOPCAST_VIEW_METHODS(name)                                   \
  method("get" #name, 1, access<ElementType::k##name, Access::kGet>), \
      method("set" #name, 2, access<ElementType::k##name, Access::kSet>)

constexpr PropertySpec kPrototypeProperties[] = {
    link("constructor", kDataViewConstructor),
    getter("buffer", data_view_buffer),
    getter("byteLength", data_view_byte_length),
    getter("byteOffset", data_view_byte_offset),
    LOOPCAST_VIEW_METHODS(Int8),
    LOOPCAST_VIEW_METHODS(Uint8),
    LOOPCAST_VIEW_METHODS(Int16),
    LOOPCAST_VIEW_METHODS(Uint16),
    LOOPCAST_VIEW_METHODS(Int32),
    LOOPCAST_VIEW_METHODS(Uint32),
    LOOPCAST_VIEW_METHODS(Float32),
    LOOPCAST_VIEW_METHODS(Float64),
    LOOPCAST_VIEW_METHODS(BigInt64),
    LOOPCAST_VIEW_METHODS(BigUint64),
    LOOPCAST_VIEW_METHODS(Float16),
    text("@@toStringTag", "DataView").with(kConfigurable),
};

#undef LOOPCAST_VIEW_METHODS

constexpr PropertySpec kConstructorProperties[] = {link("prototype", kDataViewPrototype).with(kFrozen)};

}  // namespace

constinit const ObjectSpec kDataViewConstructor{
    .name = "DataView",
    .properties = kConstructorProperties,
    .body = construct_data_view,
    .length = 1,
    .is_constructor = true,
};

constinit const ObjectSpec kDataViewPrototype{.name = "DataView.prototype", .properties = kPrototypeProperties};

}  // namespace loopcast
