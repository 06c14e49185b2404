// https://html.spec.whatwg.org/multipage/webstorage.html

#include "hosts/browser/storage.h"

#include <map>

#include "hosts/browser/named_object.h"
#include "source/ascii.h"
#include "source/messages/browser.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(Storage);

namespace {

class Storage final : public NamedObject {
 public:
  using NamedObject::NamedObject;

  Completion<Value> read(Vm& vm, const std::string& name) override {
    if (!items_.contains(name)) assume_empty(vm);
    return items_.contains(name) ? items_[name] : Value::empty();
  }
  Completion<void> write(Vm& vm, const std::string& name, Value value) override {
    items_[name] = value.is_empty() ? value : text_value(vm, TRY(shown_text(vm, value)));
    return {};
  }
  Completion<std::vector<std::string>> names(Vm& vm) override {
    assume_empty(vm);
    std::vector<std::string> found;
    for (const auto& [name, value] : items_) {
      if (!value.is_empty()) found.push_back(name);
    }
    return found;
  }
  void clear() {
    items_.clear();
    was_cleared_ = true;
  }
  void trace(Tracer& tracer) const override {
    NamedObject::trace(tracer);
    for (const auto& entry : items_) tracer.visit(entry.second);
  }

 private:
  [[nodiscard]] bool is_item(std::string_view name) const override {
    return !is_one_of(name, "getItem setItem removeItem clear key length constructor toString valueOf hasOwnProperty");
  }
  void assume_empty(Vm& vm) const {
    if (was_cleared_) return;
    vm.report({Severity::kNote, "assumed-storage", say(messages::browser::kStorageAssumed), vm.current_site().span},
              true);
  }

  std::map<std::string, Value> items_;  // Empty once it is removed.
  bool was_cleared_ = false;
};

Completion<Value> get_item(Vm& vm, const NativeCall& call) {
  const Value value = TRY(TRY(receiver<Storage>(vm, call))->read(vm, TRY(to_utf8(vm, call.argument(0)))));
  return value.is_empty() ? Value::null() : value;
}

Completion<Value> change_item(Vm& vm, const NativeCall& call) {
  const Value value = member_name(call) == "setItem" ? call.argument(1) : Value::empty();
  TRY(TRY(receiver<Storage>(vm, call))->write(vm, TRY(to_utf8(vm, call.argument(0))), value));
  return Value();
}

Completion<Value> clear(Vm& vm, const NativeCall& call) {
  TRY(receiver<Storage>(vm, call))->clear();
  return Value();
}

Completion<Value> read_length(Vm& vm, const NativeCall& call) {
  return Value::number(TRY(TRY(receiver<Storage>(vm, call))->names(vm)).size());
}

constexpr PropertySpec kMembers[] = {method("getItem", 1, get_item), open_method("setItem", 2, change_item),
                                     method("removeItem", 1, change_item), method("clear", 0, clear),
                                     getter("length", read_length)};

}  // namespace

LOOPCAST_INTERFACE(Storage, .members = kMembers);

Value new_storage(Vm& vm) { return vm.make<Storage>(vm.shape_for(kStoragePrototype), vm); }

}  // namespace loopcast
