#include "hosts/node/library/errors.h"

#include "hosts/console/inspect.h"
#include "hosts/natives.h"
#include "hosts/node/library/quirks.h"
#include "machine/operations.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

Completion<std::string> describe_received(Vm& vm, Value value) {
  if (!library_quirks(vm).describes_received_value) return "type " + std::string(type_of(value));
  if (value.is_nullish()) return inspect(vm, value);
  if (value.is_callable()) return "function " + TRY(to_utf8(vm, TRY(get(vm, value, "name"))));
  if (value.is_object()) {
    const Value constructor = TRY(get(vm, value, "constructor"));
    if (!constructor.is_object()) return inspect(vm, value);
    return "an instance of " + TRY(to_utf8(vm, TRY(get(vm, constructor, "name"))));
  }
  constexpr std::size_t kLongest = 28;
  const std::string shown = TRY(inspect(vm, value));
  return "type " + std::string(type_of(value)) + " (" + (shown.size() > kLongest ? "⟨" + shown + "⟩" : shown) + ')';
}

Completion<Value> to_string_with_code(Vm& vm, const NativeCall& call) {
  std::string text = TRY(to_utf8(vm, TRY(get(vm, call.this_value, "name"))));
  text += " [" + TRY(to_utf8(vm, TRY(get(vm, call.this_value, "code")))) + "]: ";
  return text_value(vm, text + TRY(shown_text(vm, TRY(get(vm, call.this_value, "message")))));
}

}  // namespace

void give_error_code(Vm& vm, Object* error, std::string_view name, std::string_view code, std::string_view message) {
  const LibraryQuirks& quirks = library_quirks(vm);
  const std::string title = std::string(name) + " [" + std::string(code) + ']';
  put(vm, error, "stack", vm.string(title + ": " + std::string(message) + std::string(kUnknownFrames)),
      kHiddenProperty);
  const bool is_unknown = message.find("⟨") != std::string_view::npos;
  put(vm, error, "message", is_unknown ? Value(Unknown::make_text(vm, std::string(message))) : vm.string(message),
      kHiddenProperty);
  put(vm, error, "code", vm.string(code), quirks.error_name_has_code ? kHiddenProperty : kPlainProperty);
  if (quirks.error_name_has_code) {
    put(vm, error, "name", vm.string(title), kHiddenProperty);
  } else {
    put(vm, error, "toString", vm.new_function("toString", 0, to_string_with_code), kHiddenProperty);
  }
}

ErrorObject* new_node_error(Vm& vm, ErrorType type, std::string_view code, std::string_view message) {
  ErrorObject* error = vm.new_error(type, "");
  const std::string_view prototype = error->prototype()->shape()->spec()->name;
  const bool is_exact = library_quirks(vm).words_errors_as_node || message.find("⟨") != std::string_view::npos;
  give_error_code(vm, error, prototype.substr(0, prototype.find('.')), code,
                  is_exact ? std::string(message) : "⟨" + std::string(message) + "⟩");
  return error;
}

Abrupt throw_invalid_argument_type(Vm& vm, std::string_view name, std::string_view expected, Value actual) {
  if (actual.is_unknown()) return vm.unsupported(actual.as_unknown()->shown() + " as " + std::string(name));
  const std::string_view noun = name.find('.') == std::string_view::npos ? "argument" : "property";
  const std::string received = TRY(describe_received(vm, actual));
  return throw_node_error(vm, ErrorType::kType, "ERR_INVALID_ARG_TYPE",
                          "The \"" + std::string(name) + "\" " + std::string(noun) + " must be " +
                              std::string(expected) + ". Received " + received);
}

Abrupt throw_out_of_range(Vm& vm, std::string_view name, std::string_view range, Value actual) {
  const std::string received = TRY(inspect(vm, actual));
  return throw_node_error(vm, ErrorType::kRange, "ERR_OUT_OF_RANGE",
                          "The value of \"" + std::string(name) + "\" is out of range. It must be " +
                              std::string(range) + ". Received " + received);
}

Completion<void> validate_function(Vm& vm, Value value, std::string_view name) {
  const UnknownType type = value.is_unknown() ? value.as_unknown()->type() : UnknownType::kNumber;
  if (value.is_callable() || type == UnknownType::kAnything || type == UnknownType::kObject) return {};
  return throw_invalid_argument_type(
      vm, name, library_quirks(vm).describes_received_value ? "of type function" : "of type Function", value);
}

Completion<std::string> validate_string(Vm& vm, Value value, std::string_view name) {
  if (!value.is_string()) return throw_invalid_argument_type(vm, name, "of type string", value);
  return value.as_string()->utf8();
}

Completion<Value> new_abort_error(Vm& vm, Value signal) {
  ErrorObject* error = vm.new_error(ErrorType::kError, "");
  put(vm, error, "message", vm.string("The operation was aborted"), kHiddenProperty);
  if (const Value reason = TRY(get(vm, signal, "reason")); !reason.is_undefined())
    put(vm, error, "cause", reason, kHiddenProperty);
  put(vm, error, "code", vm.string("ABORT_ERR"));
  put(vm, error, "name", vm.string("AbortError"));
  capture_stack(vm, error);
  return error;
}

}  // namespace loopcast
