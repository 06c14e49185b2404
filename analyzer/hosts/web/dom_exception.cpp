// https://webidl.spec.whatwg.org/#idl-DOMException

#include "hosts/web/dom_exception.h"

#include "builtins/library.h"

namespace loopcast {
namespace {

constexpr std::pair<std::string_view, int> kCodes[] = {
    {"IndexSizeError", 1},    {"HierarchyRequestError", 3}, {"InvalidCharacterError", 5}, {"NotFoundError", 8},
    {"NotSupportedError", 9}, {"InvalidStateError", 11},    {"SyntaxError", 12},          {"InvalidAccessError", 15},
    {"SecurityError", 18},    {"NetworkError", 19},         {"AbortError", 20},           {"QuotaExceededError", 22},
    {"TimeoutError", 23},     {"DataCloneError", 25},
};

Value initialize(Vm& vm, PlatformObject* exception, std::string_view name, Value message) {
  exception->set_field("name", vm.string(name));
  exception->set_field("message", message);
  exception->set_field("code", Value::integer(0));
  for (const auto& [known, code] : kCodes) {
    if (known == name) exception->set_field("code", Value::integer(code));
  }
  return exception;
}

Completion<Value> construct_exception(Vm& vm, const NativeCall& call) {
  PlatformObject* exception = TRY(construct_instance(vm, call, kDOMExceptionPrototype));
  const std::string message = call.argument(0).is_undefined() ? "" : TRY(shown_text(vm, call.argument(0)));
  const std::string name = call.argument(1).is_undefined() ? "Error" : TRY(to_utf8(vm, call.argument(1)));
  return initialize(vm, exception, name, text_value(vm, message));
}

constexpr PropertySpec kMembers[] = {field("name"), field("message"), field("code"),
                                     getter("stack", give_unknown_string)};

}  // namespace

LOOPCAST_INTERFACE(DOMException, .construct = construct_exception, .parent = &kErrorPrototype, .members = kMembers);

Value new_dom_exception(Vm& vm, std::string_view name, Value message) {
  return initialize(vm, new_platform_object(vm, kDOMExceptionPrototype), name, message);
}

}  // namespace loopcast
