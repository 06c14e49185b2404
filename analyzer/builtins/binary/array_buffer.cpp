#include "builtins/binary/array_buffer.h"

#include <algorithm>

#include "builtins/array/methods.h"
#include "builtins/library.h"
#include "source/messages/limits.h"

namespace loopcast {

Completion<ArrayBuffer*> ArrayBuffer::make(Vm& vm, std::uint64_t length, std::optional<std::uint64_t> max_length,
                                           Object* new_target) {
  if (max_length && length > *max_length) return vm.throw_range_error("Invalid array buffer max length");
  auto* buffer = vm.make<ArrayBuffer>(TRY(shape_from_constructor(vm, new_target, kArrayBufferPrototype)), max_length);
  // Real engines refuse this much on any machine. Below it they may succeed, and our own budget gives a `limit`.
  constexpr std::uint64_t kNeverAllocated = 1ULL << 40;
  if (max_length.value_or(length) >= kNeverAllocated) return vm.throw_range_error("Array buffer allocation failed");
  TRY(buffer->resize(vm, length));
  return buffer;
}

Completion<void> ArrayBuffer::resize(Vm& vm, std::uint64_t length) {
  if (length > bytes_.size()) {
    TRY(vm.check_allocation(static_cast<double>(length)));
    if (length > INT32_MAX) return vm.limit(say(messages::limits::kBufferTooLong), say(messages::limits::kFixed));
    TRY(spend_in_bulk(vm, (length - bytes_.size()) / sizeof(Value)));
  }
  bytes_.resize(length);
  outside_.set(bytes_.capacity());
  return {};
}

void ArrayBuffer::detach() {
  bytes_ = std::vector<std::uint8_t>();
  outside_.set(0);
  is_detached_ = true;
}

void ArrayBufferView::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(window_.buffer);
}

Abrupt throw_detached(Vm& vm, std::string_view operation) {
  return vm.throw_type_error("Cannot perform " + std::string(operation) + " on a detached ArrayBuffer");
}

Completion<std::uint64_t> to_start_offset(Vm& vm, Value value) {
  if (const std::optional<std::uint64_t> offset = TRY(to_index(vm, value))) return *offset;
  return throw_offset_outside(vm, value);
}

Abrupt throw_offset_outside(Vm& vm, Value offset) {
  return vm.throw_range_error("Start offset " + describe_for_error(vm, offset) +
                              " is outside the bounds of the buffer");
}

namespace {

constexpr std::string_view kOwner = "ArrayBuffer.prototype";

Completion<std::uint64_t> to_buffer_length(Vm& vm, Value value, std::string_view problem) {
  if (const std::optional<std::uint64_t> length = TRY(to_index(vm, value))) return *length;
  return vm.throw_range_error(problem);
}

Completion<void> require_attached(Vm& vm, const NativeCall& call, const ArrayBuffer& buffer) {
  if (buffer.is_detached()) return throw_detached(vm, qualified_name(call, kOwner));
  return {};
}

// As much as both have room for.
void copy_bytes(Bytes from, Bytes to) { std::copy_n(from.begin(), std::min(from.size(), to.size()), to.begin()); }

Completion<Value> construct_array_buffer(Vm& vm, const NativeCall& call) {
  TRY(require_new(vm, call));
  const std::uint64_t length = TRY(to_buffer_length(vm, call.argument(0), "Invalid array buffer length"));
  std::optional<std::uint64_t> max_length;
  if (call.argument(1).is_object()) {
    const Value wanted = TRY(get(vm, call.argument(1), "maxByteLength"));
    if (!wanted.is_undefined()) max_length = TRY(to_buffer_length(vm, wanted, "Invalid array buffer max length"));
  }
  return ArrayBuffer::make(vm, length, max_length, call.new_target);
}

Completion<Value> array_buffer_is_view(Vm& /*vm*/, const NativeCall& call) {
  return Value::boolean(call.argument(0).as<ArrayBufferView>() != nullptr);
}

template <Value (*kRead)(const ArrayBuffer&)>
Completion<Value> read(Vm& vm, const NativeCall& call) {
  return kRead(*TRY(this_as<ArrayBuffer>(vm, call, kOwner)));
}
Value byte_length(const ArrayBuffer& self) { return Value::number(self.length()); }
Value max_byte_length(const ArrayBuffer& self) {
  return Value::number(self.is_detached() ? 0 : self.max_length().value_or(self.length()));
}
Value resizable(const ArrayBuffer& self) { return Value::boolean(self.max_length().has_value()); }
Value detached(const ArrayBuffer& self) { return Value::boolean(self.is_detached()); }

Completion<Value> array_buffer_slice(Vm& vm, const NativeCall& call) {
  auto* self = TRY(this_as<ArrayBuffer>(vm, call, kOwner));
  TRY(require_attached(vm, call, *self));
  const arrays::Range range = TRY(arrays::Range::from_arguments(vm, call, 0, self->length()));
  const Value species = TRY(species_constructor(vm, self, vm.builtin(kArrayBufferConstructor)));
  Object* made = TRY(construct(vm, species, {Value::number(range.size())}));
  auto* result = TRY(this_as<ArrayBuffer>(vm, {.callee = call.callee, .this_value = made}, kOwner));
  TRY(require_attached(vm, call, *result));
  if (result == self) return vm.throw_type_error("ArrayBuffer subclass returned this from species constructor");
  if (result->length() < range.size()) return vm.throw_type_error("ArrayBuffer subclass returned too small a buffer");
  TRY(require_attached(vm, call, *self));
  if (range.begin < self->length()) copy_bytes(self->bytes().subspan(range.begin), result->bytes().first(range.size()));
  return result;
}

Completion<Value> array_buffer_resize(Vm& vm, const NativeCall& call) {
  constexpr std::string_view kProblem = "ArrayBuffer.prototype.resize: Invalid length parameter";
  auto* self = TRY(this_as<ArrayBuffer>(vm, call, kOwner));
  if (!self->max_length()) return throw_incompatible_receiver(vm, call, kOwner);
  const std::uint64_t length = TRY(to_buffer_length(vm, call.argument(0), kProblem));
  TRY(require_attached(vm, call, *self));
  if (length > self->max_length()) return vm.throw_range_error(kProblem);
  TRY(self->resize(vm, length));
  return Value::undefined();
}

// https://tc39.es/ecma262/#sec-arraybuffercopyanddetach
template <bool kStaysResizable>
Completion<Value> array_buffer_transfer(Vm& vm, const NativeCall& call) {
  auto* self = TRY(this_as<ArrayBuffer>(vm, call, kOwner));
  const std::uint64_t length = call.argument(0).is_undefined()
                                   ? self->length()
                                   : TRY(to_buffer_length(vm, call.argument(0), "Invalid array buffer length"));
  TRY(require_attached(vm, call, *self));
  ArrayBuffer* result = TRY(ArrayBuffer::make(vm, length, kStaysResizable ? self->max_length() : std::nullopt));
  copy_bytes(self->bytes(), result->bytes());
  self->detach();
  return result;
}

constexpr PropertySpec kConstructorProperties[] = {
    link("prototype", kArrayBufferPrototype).with(kFrozen),
    method("isView", 1, array_buffer_is_view),
    getter("@@species", return_this),
};

constexpr PropertySpec kPrototypeProperties[] = {
    link("constructor", kArrayBufferConstructor),
    getter("byteLength", read<byte_length>),
    method("slice", 2, array_buffer_slice),
    getter("maxByteLength", read<max_byte_length>),
    getter("resizable", read<resizable>),
    method("resize", 1, array_buffer_resize),
    method("transfer", 0, array_buffer_transfer<true>),
    method("transferToFixedLength", 0, array_buffer_transfer<false>),
    getter("detached", read<detached>),
    text("@@toStringTag", "ArrayBuffer").with(kConfigurable),
};

}  // namespace

constinit const ObjectSpec kArrayBufferConstructor{
    .name = "ArrayBuffer",
    .properties = kConstructorProperties,
    .body = construct_array_buffer,
    .length = 1,
    .is_constructor = true,
};

constinit const ObjectSpec kArrayBufferPrototype{.name = "ArrayBuffer.prototype", .properties = kPrototypeProperties};

}  // namespace loopcast
