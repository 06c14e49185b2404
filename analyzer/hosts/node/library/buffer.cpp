// https://nodejs.org/api/buffer.html

#include "hosts/node/library/buffer.h"

#include <algorithm>

#include "hosts/console/inspector.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/library/library.h"
#include "machine/bulk_work.h"
#include "machine/unknown.h"
#include "machine/unknown/fork.h"
#include "source/digits.h"
#include "source/messages/names.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

std::string_view as_text(Bytes bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

Completion<TypedArray*> to_bytes(Vm& vm, Value value, std::string_view name) {
  auto* array = value.as<TypedArray>();
  if (array != nullptr && array->type() == ElementType::kUint8) return array;
  return throw_invalid_argument_type(vm, name, "⟨an instance of⟩ Buffer or Uint8Array", value);
}

Completion<TypedArray*> this_bytes(Vm& vm, const NativeCall& call) { return to_bytes(vm, call.this_value, "this"); }

// A string, one byte or a buffer, as bytes.
Completion<std::string> pattern_of(Vm& vm, Value value, Value encoding) {
  if (value.is_string()) {
    note_bulk_work(value.as_cell(), value.as_string()->length(), Effort::kConvert);
    return encode_text(value.as_string()->view(), TRY(to_encoding(vm, encoding.is_string() ? encoding : Value())));
  }
  if (const auto* array = value.as<TypedArray>()) {
    note_bulk_work(array, array->bytes().size(), Effort::kCompare);
    return std::string(as_text(array->bytes()));
  }
  return std::string(1, static_cast<char>(TRY(to_uint32(vm, value))));
}

// The bytes between two optional offsets. A string in their place is the encoding that follows them.
Completion<Bytes> range_of(Vm& vm, TypedArray& array, Value start, Value end) {
  const double from = start.is_string() ? 0 : TRY(to_integer_or_infinity(vm, start));
  const double to = end.is_undefined() || end.is_string() ? INFINITY : TRY(to_integer_or_infinity(vm, end));
  const auto size = static_cast<double>(array.length());
  const double first = std::clamp(from, 0.0, size);
  return array.bytes().subspan(static_cast<std::size_t>(first),
                               static_cast<std::size_t>(std::clamp(to, first, size) - first));
}

Value last_argument(const NativeCall& call, std::size_t at_least) {
  return call.arguments.size() > at_least ? call.arguments.back() : Value();
}

Completion<TypedArray*> allocate(Vm& vm, Value size) {
  if (!size.is_number()) return throw_invalid_argument_type(vm, "size", "of type number", size);
  if (!(size.as_number() >= 0)) return throw_out_of_range(vm, "size", "⟨at least 0⟩", size);
  return TypedArray::make(vm, ElementType::kUint8, TRY(to_length(vm, size)), vm.shape_for(kBufferPrototype));
}

void fill_with(Vm& vm, Bytes bytes, std::string_view pattern) {
  vm.charge(std::ssize(bytes) / 4);
  for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = pattern.empty() ? 0 : pattern[at % pattern.size()];
}

Completion<Value> alloc(Vm& vm, const NativeCall& call) {
  TypedArray* buffer = TRY(allocate(vm, call.argument(0)));
  const std::string pattern = TRY(pattern_of(vm, call.argument(1), call.argument(2)));
  fill_with(vm, buffer->bytes(), pattern);
  return buffer;
}

Completion<Value> alloc_unsafe(Vm& vm, const NativeCall& call) {
  assume(vm, say(messages::names::kUnsafeBufferIsZeroed));
  return allocate(vm, call.argument(0));
}

Completion<Value> from(Vm& vm, const NativeCall& call) {
  Value source = call.argument(0);
  if (source.is_string()) return new_buffer(vm, TRY(pattern_of(vm, source, call.argument(1))));
  if (source.is_object() && TRY(get(vm, source, "length")).is_undefined() && source.as<ArrayBuffer>() == nullptr) {
    source = TRY(get(vm, source, "data"));  // As toJSON writes it.
  }
  if (!source.is_object()) {
    return throw_node_error(vm, ErrorType::kType, "ERR_INVALID_ARG_TYPE",
                            "The first argument must be ⟨a string, bytes or a list⟩");
  }
  const std::array arguments{source, call.argument(1), call.argument(2)};
  return construct(vm, vm.builtin(kUint8ArrayConstructor), arguments, vm.builtin(kBufferConstructor));
}

Completion<Value> construct_buffer(Vm& vm, const NativeCall& call) {
  return call.argument(0).is_number() ? alloc(vm, call) : from(vm, call);
}

Completion<Value> concat(Vm& vm, const NativeCall& call) {
  if (!TRY(is_array(vm, call.argument(0))))
    return throw_invalid_argument_type(vm, "list", "an instance of Array", call.argument(0));
  std::string bytes;
  for (const Value part : TRY(create_list_from_array_like(vm, call.argument(0)))) {
    if (part.is_unknown()) return Unknown::make(vm, UnknownType::kObject, "Buffer.concat()");
    bytes += as_text(TRY(to_bytes(vm, part, "list[⟨index⟩]"))->bytes());
    TRY(vm.check_allocation(static_cast<double>(bytes.size())));
  }
  TypedArray* buffer =
      TRY(allocate(vm, call.argument(1).is_undefined() ? Value::number(bytes.size()) : call.argument(1)));
  std::copy_n(bytes.begin(), std::min(bytes.size(), buffer->length()), buffer->bytes().begin());
  return buffer;
}

Completion<Value> byte_length(Vm& vm, const NativeCall& call) {
  if (call.argument(0).is_object()) return get(vm, call.argument(0), "byteLength");
  TRY(validate_string(vm, call.argument(0), "string"));
  return Value::number(TRY(pattern_of(vm, call.argument(0), call.argument(1))).size());
}

Completion<Value> is_buffer(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(ordinary_has_instance(vm, vm.builtin(kBufferConstructor), call.argument(0))));
}

Completion<Value> is_encoding(Vm& /*vm*/, const NativeCall& call) {
  return Value::boolean(call.argument(0).is_string() && find_encoding(call.argument(0).as_string()->utf8()));
}

Completion<int> order_of(Vm& vm, Value left, Value right) {
  const TypedArray* first = TRY(to_bytes(vm, left, "buf1"));
  note_bulk_work(first, first->length(), Effort::kCompare);
  return std::clamp(as_text(first->bytes()).compare(as_text(TRY(to_bytes(vm, right, "buf2"))->bytes())), -1, 1);
}

Completion<Value> compare_two(Vm& vm, const NativeCall& call) {
  return Value::integer(TRY(order_of(vm, call.argument(0), call.argument(1))));
}

Completion<Value> compare(Vm& vm, const NativeCall& call) {
  if (call.arguments.size() > 1) return vm.unsupported("buffer.compare(target, start)");
  return Value::integer(TRY(order_of(vm, call.this_value, call.argument(0))));
}

Completion<Value> equals(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(order_of(vm, call.this_value, call.argument(0))) == 0);
}

Completion<Value> buffer_to_string(Vm& vm, const NativeCall& call) {
  const Encoding encoding = TRY(to_encoding(vm, call.argument(0)));
  const Bytes bytes = TRY(range_of(vm, *TRY(this_bytes(vm, call)), call.argument(1), call.argument(2)));
  TRY(vm.check_string_length(2.0 * static_cast<double>(bytes.size())));
  note_bulk_work(call.this_value.as_cell(), bytes.size(), Effort::kConvert);
  return decode_bytes(vm, bytes, encoding);
}

Completion<Value> to_json(Vm& vm, const NativeCall& call) {
  Object* json = vm.new_object();
  put(vm, json, "type", vm.string("Buffer"));
  put(vm, json, "data", vm.new_array(TRY(create_list_from_array_like(vm, call.this_value))));
  return json;
}

Completion<Value> fill(Vm& vm, const NativeCall& call) {
  const std::string pattern = TRY(pattern_of(vm, call.argument(0), last_argument(call, 1)));
  fill_with(vm, TRY(range_of(vm, *TRY(this_bytes(vm, call)), call.argument(1), call.argument(2))), pattern);
  return call.this_value;
}

Completion<Value> write(Vm& vm, const NativeCall& call) {
  TRY(validate_string(vm, call.argument(0), "string"));
  const Value name = last_argument(call, 1);
  const Encoding encoding = TRY(to_encoding(vm, name.is_string() ? name : Value()));
  const std::string bytes = TRY(pattern_of(vm, call.argument(0), name));
  const std::size_t limit = call.argument(2).is_number() ? TRY(to_uint32(vm, call.argument(2))) : bytes.size();
  const Bytes room = TRY(range_of(vm, *TRY(this_bytes(vm, call)), call.argument(1), {}));
  std::size_t count = std::min({bytes.size(), room.size(), limit});
  // It writes no part of a character.
  while (encoding == Encoding::kUtf8 && count != 0 && (static_cast<unsigned char>(bytes[count]) & 0xC0U) == 0x80U)
    --count;
  if (encoding == Encoding::kUtf16) count -= count % 2;
  std::copy_n(bytes.begin(), count, room.begin());
  return Value::number(count);
}

Completion<Value> copy(Vm& vm, const NativeCall& call) {
  const std::string bytes(as_text(TRY(range_of(vm, *TRY(this_bytes(vm, call)), call.argument(2), call.argument(3)))));
  const Bytes room = TRY(range_of(vm, *TRY(to_bytes(vm, call.argument(0), "target")), call.argument(1), {}));
  note_bulk_work(call.this_value.as_cell(), bytes.size(), Effort::kCompare);
  const std::size_t count = std::min(bytes.size(), room.size());
  std::copy_n(bytes.begin(), count, room.begin());
  return Value::number(count);
}

template <bool kFromEnd>
Completion<Value> index_of(Vm& vm, const NativeCall& call) {
  const TypedArray* buffer = TRY(this_bytes(vm, call));
  const std::string pattern = TRY(pattern_of(vm, call.argument(0), last_argument(call, 1)));
  const Value offset = call.argument(1).is_string() ? Value() : call.argument(1);
  const std::size_t start = TRY(to_relative_index(vm, offset, buffer->length(), kFromEnd ? buffer->length() : 0));
  const std::string_view bytes = as_text(buffer->bytes());
  const std::size_t found = kFromEnd ? bytes.rfind(pattern, start) : bytes.find(pattern, start);
  const std::size_t stop = found != std::string_view::npos ? found : kFromEnd ? 0 : bytes.size();
  note_bulk_work(buffer, std::max(start, stop) - std::min(start, stop), Effort::kCompare);
  return found == std::string_view::npos ? Value::integer(-1) : Value::number(found);
}

Completion<Value> includes(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(index_of<false>(vm, call)).as_number() >= 0);
}

Completion<Value> subarray(Vm& vm, const NativeCall& call) {
  return loopcast::call(vm, TRY(get(vm, vm.builtin(kUint8ArrayPrototype), "subarray")), call.this_value,
                        call.arguments);
}

// The place of a number that is read or written whole.
Completion<Bytes> field_at(Vm& vm, const NativeCall& call, Value offset, std::size_t size) {
  const Bytes bytes = TRY(range_of(vm, *TRY(this_bytes(vm, call)), offset, {}));
  const bool is_negative = offset.is_number() && offset.as_number() < 0;
  if (bytes.size() < size || is_negative) return throw_out_of_range(vm, "offset", "⟨inside the buffer⟩", offset);
  return bytes.first(size);
}

template <ElementType kType, bool kBigEndian>
Completion<Value> read_number(Vm& vm, const NativeCall& call) {
  std::array<std::uint8_t, size_of(kType)> bytes{};
  std::ranges::copy(TRY(field_at(vm, call, call.argument(0), bytes.size())), bytes.begin());
  if (kBigEndian) std::ranges::reverse(bytes);
  return load_element(vm, kType, bytes.data());
}

template <ElementType kType, bool kBigEndian>
Completion<Value> write_number(Vm& vm, const NativeCall& call) {
  std::array<std::uint8_t, size_of(kType)> bytes{};
  const Value number = Value::number(TRY(to_number(vm, call.argument(0))));
  store_element(kType, bytes.data(), number);
  if (kType < ElementType::kFloat16 &&
      std::abs(load_element(vm, kType, bytes.data()).as_number() - number.as_number()) >= 1) {
    return throw_out_of_range(vm, "value", "⟨in the type's range⟩", number);
  }
  if (kBigEndian) std::ranges::reverse(bytes);
  std::ranges::copy(bytes, TRY(field_at(vm, call, call.argument(1), bytes.size())).begin());
  return Value::number(TRY(to_length(vm, call.argument(1))) + bytes.size());
}

Completion<Value> inspect_buffer(Vm& vm, const NativeCall& call) {
  constexpr std::size_t kMostBytes = 50;
  TypedArray* buffer = TRY(this_bytes(vm, call));
  const bool is_detailed = console_quirks(vm).shows_buffer_contents;
  std::string text;
  for (const std::uint8_t byte : buffer->bytes().first(std::min(buffer->length(), kMostBytes))) {
    text += (text.empty() ? "" : " ") + padded_digits(byte, 2, 16);
  }
  if (buffer->length() > kMostBytes)
    text += " ... " + (is_detailed ? to_utf8(counted(buffer->length() - kMostBytes, u"more byte")) : "");
  const std::vector<Shape::Entry> properties = buffer->shape()->entries();
  for (const Shape::Entry& property : properties) {
    if (!is_detailed || !property.key.is_name() || (property.attributes & kEnumerable) == 0) continue;
    text += (text.empty() ? "" : ", ") + property.key.utf8() + ": ";
    text += TRY(inspect(vm, TRY(get(vm, buffer, property.key))));
  }
  return vm.string("<Buffer " + text + '>');
}

#define LOOPCAST_NUMBER_METHODS(name, type, is_big_endian)               \
  method("read" name, 0, read_number<ElementType::type, is_big_endian>), \
      method("write" name, 1, write_number<ElementType::type, is_big_endian>)
#define LOOPCAST_BOTH_ENDS(name, type) \
  LOOPCAST_NUMBER_METHODS(name "LE", type, false), LOOPCAST_NUMBER_METHODS(name "BE", type, true)

constexpr PropertySpec kPrototypeProperties[] = {
    link("constructor", kBufferConstructor),
    method("toString", 3, buffer_to_string),
    method("toJSON", 0, to_json),
    method("equals", 1, equals),
    method("compare", 5, compare),
    method("fill", 4, fill),
    method("write", 4, write),
    method("copy", 4, copy),
    method("indexOf", 3, index_of<false>),
    method("lastIndexOf", 3, index_of<true>),
    method("includes", 3, includes),
    method("slice", 2, subarray),
    method("subarray", 2, subarray),
    method("inspect", 2, inspect_buffer),
    method("@@for:nodejs.util.inspect.custom", 2, inspect_buffer),
    LOOPCAST_NUMBER_METHODS("Int8", kInt8, false),
    LOOPCAST_NUMBER_METHODS("UInt8", kUint8, false),
    LOOPCAST_BOTH_ENDS("Int16", kInt16),
    LOOPCAST_BOTH_ENDS("UInt16", kUint16),
    LOOPCAST_BOTH_ENDS("Int32", kInt32),
    LOOPCAST_BOTH_ENDS("UInt32", kUint32),
    LOOPCAST_BOTH_ENDS("Float", kFloat32),
    LOOPCAST_BOTH_ENDS("Double", kFloat64),
};

constexpr PropertySpec kConstructorProperties[] = {
    link("prototype", kBufferPrototype).with(kWritable),
    method("from", 3, from).with(OnUnknown::kGivesAnything),
    method("alloc", 3, alloc).with(OnUnknown::kGivesAnything),
    method("allocUnsafe", 1, alloc_unsafe).with(OnUnknown::kGivesAnything),
    method("concat", 2, concat).with(OnUnknown::kGivesAnything),
    method("byteLength", 2, byte_length).with(OnUnknown::kGivesNumber),
    method("isBuffer", 1, is_buffer).with(OnUnknown::kGivesBoolean),
    method("isEncoding", 1, is_encoding),
    method("compare", 2, compare_two),
};

constexpr PropertySpec kModuleProperties[] = {link("Buffer", kBufferConstructor)};

}  // namespace

constinit const ObjectSpec kBufferPrototype{.name = "Buffer.prototype",
                                            .properties = kPrototypeProperties,
                                            .prototype = &kUint8ArrayPrototype,
                                            .is_partial = true};
constinit const ObjectSpec kBufferConstructor{.name = "Buffer",
                                              .properties = kConstructorProperties,
                                              .prototype = &kUint8ArrayConstructor,
                                              .body = construct_buffer,
                                              .length = 3,
                                              .is_constructor = true,
                                              .is_partial = true};
constinit const ObjectSpec kBufferModule{
    .name = "buffer", .properties = kModuleProperties, .is_partial = true, .is_enumerable = true};

Completion<TypedArray*> new_buffer(Vm& vm, std::string_view bytes) {
  TypedArray* buffer = TRY(allocate(vm, Value::number(bytes.size())));
  std::ranges::copy(bytes, buffer->bytes().begin());
  return buffer;
}

}  // namespace loopcast
