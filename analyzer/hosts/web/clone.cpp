#include "builtins/structured_clone.h"
#include "hosts/web/blob.h"
#include "hosts/web/dom_exception.h"
#include "hosts/web/messaging.h"
#include "hosts/web/web_host.h"
#include "machine/iteration.h"

namespace loopcast {
namespace {

class WebCloner final : public CloneHost {
 public:
  Abrupt throw_uncloneable(Vm& vm, std::string_view message) override {
    const bool is_node = RuntimeHost::of(vm).profile().product == "node";
    return vm.throw_value(
        new_dom_exception(vm, "DataCloneError", is_node ? vm.string(message) : unknown_message(vm, message)));
  }

  Completion<Value> clone_own_object(Vm& vm, Object& object) override {
    if (const auto* blob = object.as<Blob>()) return new_blob(vm, blob->text(), blob->field("type"));
    if (object.prototype() == vm.builtin(kDOMExceptionPrototype))
      return vm.unsupported("structuredClone(DOMException)");
    if (object.as<PlatformObject>() != nullptr) return throw_uncloneable(vm, "the object could not be cloned");
    return Value::empty();
  }

  Completion<Value> transfer_own_object(Vm& /*vm*/, Object& object) override {
    auto* port = object.as<Port>();
    if (port == nullptr) return Value::empty();
    port->transfer();
    return port;
  }
};

Completion<Array*> transfer_list(Vm& vm, Value transfer) {
  Array* list = vm.new_array();
  if (transfer.as<Array>() == nullptr) transfer = TRY(option(vm, transfer, "transfer"));
  if (!transfer.is_undefined()) TRY(append_all(vm, *list, transfer));
  return list;
}

}  // namespace

Completion<Value> clone_value(Vm& vm, Value value, Value transfer) {
  WebCloner cloner;
  return structured_clone(vm, cloner, value, TRY(transfer_list(vm, transfer))->elements());
}

Completion<Event*> pack_message(Vm& vm, Value value, Value transfer) {
  Array* list = TRY(transfer_list(vm, transfer));
  Array* ports = vm.new_array();
  for (const Value item : list->elements()) {
    if (item.as<Port>() != nullptr) ports->push(item);
  }
  const Value data = TRY(clone_value(vm, value, list));
  return new_message_event(vm, data, ports);
}

}  // namespace loopcast
