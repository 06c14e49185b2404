#include "machine/error_text.h"

#include "machine/bigint.h"
#include "machine/lazy_stack_error.h"
#include "machine/operations.h"
#include "machine/unknown.h"
#include "source/number_text.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

// An inherited data property, read without running JavaScript.
Value peek_inherited(Vm& vm, Object* object, PropertyKey key) {
  for (; object != nullptr; object = object->prototype()) {
    if (const Value value = object->peek(vm, key); !value.is_empty()) return value;
  }
  return {};
}

std::string peek_text(Vm& vm, Object* object, PropertyKey key) {
  const Value value = peek_inherited(vm, object, key);
  return value.is_undefined() || value.is_object() ? "" : describe_for_error(vm, value);
}

std::u16string error_header(Vm& vm, Object* error) {
  const auto text = [&](Value value) {
    if (value.is_string()) return std::u16string(value.as_string()->view());
    return to_utf16(value.is_undefined() || value.is_object() ? "" : describe_for_error(vm, value));
  };
  const Value name = peek_inherited(vm, error, vm.names().name);
  std::u16string header = name.is_undefined() ? u"Error" : text(name);
  const std::u16string message = text(peek_inherited(vm, error, vm.names().message));
  if (!header.empty() && !message.empty()) header += u": ";
  return header += message;
}

std::string describe_object(Vm& vm, Object* object) {
  if (const auto* closure = object->as<Closure>()) return std::string(closure->code().source);
  if (object->is_callable()) return "function " + peek_text(vm, object, vm.names().name) + "() { [native code] }";
  if (object->as<ErrorObject>() != nullptr) return to_utf8(error_header(vm, object));
  if (object->as<Array>() != nullptr) return "[object Array]";
  const Value constructor = peek_inherited(vm, object, vm.names().constructor);
  const std::string name = constructor.is_object() ? peek_text(vm, constructor.as_object(), vm.names().name) : "";
  return name.empty() ? "[object Object]" : "#<" + name + ">";
}

Abrupt throw_refused_by_proxy(Vm& vm, std::string_view trap, PropertyKey key) {
  return vm.throw_type_error("'" + std::string(trap) + "' on proxy: trap returned falsish for property '" + key.utf8() +
                             "'");
}

bool is_proxy(Vm& vm, Object* object) {
  const Completion<Object*> target = object->proxy_target(vm);
  return target.is_abrupt() || target.value() != nullptr;
}

}  // namespace

std::string describe_for_error(Vm& vm, Value value) {
  if (value.is_number()) return number_to_string(value.as_number());
  if (value.is_string()) return value.as_string()->utf8();
  if (value.is_symbol()) return PropertyKey(value.as_symbol()).utf8();
  if (value.is_bigint()) return value.as_bigint()->to_string();
  if (value.is_unknown()) return value.as_unknown()->shown();
  if (value.is_object()) return describe_object(vm, value.as_object());
  if (value.is_boolean()) return value.is_true() ? "true" : "false";
  return value.is_null() ? "null" : "undefined";
}

std::string describe_with_type(Vm& vm, Value value) {
  std::string type(type_of(value));
  if (value.is_string()) return type + " \"" + value.as_string()->utf8() + "\"";
  if (value.is_number() || value.is_boolean() || value.is_null()) return type + " " + describe_for_error(vm, value);
  return type;
}

void capture_stack(Vm& vm, Object* error) {
  const bool has_frames = !vm.stack_is_empty() || vm.host().has_frames_under_job();
  constexpr std::u16string_view kFrames = u"\n    at ⟨stack⟩";  // kUnknownFrames.
  String* stack = String::make_unrooted(vm.heap(), error_header(vm, error), has_frames ? kFrames : u"");
  error->put(vm, vm.names().stack, stack, kHiddenProperty);
  if (auto* const lazy = error->as<LazyStackError>()) lazy->note_unread_stack(vm);
}

Abrupt throw_incompatible_receiver(Vm& vm, const NativeCall& call, std::string_view owner) {
  std::string name = call.callee->original_name();
  const std::string prefix = name.starts_with("get ") || name.starts_with("set ") ? name.substr(0, 4) : "";
  name.erase(0, prefix.size());
  return vm.throw_type_error("Method " + prefix + std::string(owner) + "." + name +
                             " called on incompatible receiver " + describe_for_error(vm, call.this_value));
}

Abrupt throw_read_of_nothing(Vm& vm, Value base, std::string_view key) {
  const std::string nothing = describe_for_error(vm, base);
  return vm.throw_type_error(vm.quirks().error_wording >= ErrorWording::kNode16
                                 ? "Cannot read properties of " + nothing + " (reading '" + std::string(key) + "')"
                                 : "Cannot read property '" + std::string(key) + "' of " + nothing);
}

Abrupt throw_write_to_nothing(Vm& vm, Value base, std::string_view key) {
  const std::string nothing = describe_for_error(vm, base);
  return vm.throw_type_error(vm.quirks().error_wording >= ErrorWording::kNode16
                                 ? "Cannot set properties of " + nothing + " (setting '" + std::string(key) + "')"
                                 : "Cannot set property '" + std::string(key) + "' of " + nothing);
}

Abrupt throw_failed_set(Vm& vm, Value base, PropertyKey key) {
  const std::string shown = describe_for_error(vm, base);
  const std::string typed = std::string(type_of(base)) + " '" + shown + "'";
  for (Object* object = TRY(to_object(vm, base)); object != nullptr; object = object->prototype()) {
    if (is_proxy(vm, object)) return throw_refused_by_proxy(vm, "set", key);
    const MaybeDescriptor found = TRY(object->get_own_property(vm, key));
    if (!found) continue;
    if (found->is_accessor()) {
      return vm.throw_type_error("Cannot set property " + key.utf8() + " of " + shown + " which has only a getter");
    }
    if (*found->writable) break;
    return vm.throw_type_error("Cannot assign to read only property '" + key.utf8() + "' of " + typed);
  }
  return vm.throw_type_error(base.is_object() ? "Cannot add property " + key.utf8() + ", object is not extensible"
                                              : "Cannot create property '" + key.utf8() + "' on " + typed);
}

Abrupt throw_failed_define(Vm& vm, Object* object, PropertyKey key) {
  if (is_proxy(vm, object)) return throw_refused_by_proxy(vm, "defineProperty", key);
  return vm.throw_type_error(TRY(object->get_own_property(vm, key))
                                 ? "Cannot redefine property: " + key.utf8()
                                 : "Cannot define property " + key.utf8() + ", object is not extensible");
}

Abrupt throw_failed_delete(Vm& vm, Object* object, PropertyKey key) {
  if (is_proxy(vm, object)) return throw_refused_by_proxy(vm, "deleteProperty", key);
  return vm.throw_type_error("Cannot delete property '" + key.utf8() + "' of " + describe_for_error(vm, object));
}

}  // namespace loopcast
