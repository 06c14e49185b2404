#include "machine/definitions.h"

#include "machine/bigint.h"
#include "machine/enter_frame.h"
#include "machine/error_text.h"
#include "machine/globals.h"
#include "machine/operations.h"

namespace loopcast {
namespace {

// Private names bypass proxies and frozen objects, so they use an object's storage directly.
struct PrivateElement {
  Value* slot = nullptr;
  Attributes attributes = 0;
  [[nodiscard]] Accessor* accessor() const { return (attributes & kAccessor) != 0 ? slot->as<Accessor>() : nullptr; }
};

PrivateElement find_private(Value base, Symbol* name) {
  const std::uint32_t slot = base.is_object() ? base.as_object()->shape()->slot_of(name) : Shape::kAbsent;
  if (slot == Shape::kAbsent) return {};
  return {&base.as_object()->slot(slot), base.as_object()->shape()->entries()[slot].attributes};
}

std::string text_of(Symbol* name) { return PropertyKey(name).utf8(); }

Completion<void> define_private(Vm& vm, Object* object, Symbol* name, Value value, std::uint16_t flags) {
  const PrivateElement existing = find_private(object, name);
  if ((flags & (op_flag::kGetter | op_flag::kSetter)) != 0) {
    if (existing.slot == nullptr)
      object->put(vm, name, Value::internal(vm.make<Accessor>(Value(), Value())), kAccessor);
    Accessor* pair = find_private(object, name).accessor();
    Value& half = (flags & op_flag::kGetter) != 0 ? pair->getter : pair->setter;
    if (half.is_undefined()) {
      half = value;
      return {};
    }
  } else if (existing.slot == nullptr) {
    object->put(vm, name, value, (flags & op_flag::kHidden) != 0 ? kFrozen : kWritable);
    return {};
  }
  return vm.throw_type_error("Cannot initialize " + text_of(name) + " twice on the same object");
}

}  // namespace

Completion<void> define_member(Vm& vm, Object* object, Value key, Value value, std::uint16_t flags) {
  const PropertyKey name = TRY(to_property_key(vm, key));
  if (name.is_private()) return define_private(vm, object, name.as_symbol(), value, flags);
  if (flags == 0) return create_data_property_or_throw(vm, object, name, value);
  PropertyDescriptor descriptor{.enumerable = (flags & op_flag::kHidden) == 0, .configurable = true};
  if ((flags & op_flag::kGetter) != 0) {
    descriptor.getter = value;
  } else if ((flags & op_flag::kSetter) != 0) {
    descriptor.setter = value;
  } else {
    descriptor.value = value;
    descriptor.writable = true;
  }
  return define_property_or_throw(vm, object, name, descriptor);
}

Completion<void> set_function_name(Vm& vm, Object* function, Value key, std::uint16_t flags) {
  std::u16string name = (flags & op_flag::kGetter) != 0 ? u"get " : (flags & op_flag::kSetter) != 0 ? u"set " : u"";
  if (!key.is_symbol()) {
    name += TRY(to_string(vm, key))->view();
  } else if (const String* description = key.as_symbol()->description()) {
    const std::u16string text(description->view());
    name += PropertyKey(key.as_symbol()).is_private() ? text : u"[" + text + u"]";
  }
  function->put(vm, vm.names().name, vm.string(name), kConfigurable);
  return {};
}

// https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation
Completion<Value> make_class(Vm& vm, Closure& constructor, Value heritage) {
  Object* parent = heritage.is_null() ? nullptr : vm.intrinsic(Intrinsic::kObjectPrototype);
  if (!heritage.is_empty() && !heritage.is_null()) {
    if (heritage.is_unknown()) TRY(to_object(vm, heritage));
    if (!heritage.is_constructor()) {
      return vm.throw_type_error("Class extends value " + describe_for_error(vm, heritage) +
                                 " is not a constructor or null");
    }
    const Value inherited = TRY(get(vm, heritage, vm.names().prototype));
    if (!inherited.is_object() && !inherited.is_null()) {
      return vm.throw_type_error("Class extends value does not have valid prototype property " +
                                 describe_for_error(vm, inherited));
    }
    parent = inherited.is_object() ? inherited.as_object() : nullptr;
    TRY(constructor.set_prototype_of(vm, heritage.as_object()));
  }
  Object* prototype = vm.new_object(parent);
  prototype->put(vm, vm.names().constructor, &constructor, kHiddenProperty);
  constructor.put(vm, vm.names().prototype, prototype, kFrozen);
  return prototype;
}

Abrupt throw_class_needs_new(Vm& vm, Closure& constructor) {
  const std::string name = vm.string(constructor.code().name)->utf8();
  return vm.throw_type_error((name.empty() ? "Class constructors" : "Class constructor " + name) +
                             " cannot be invoked without 'new'");
}

Completion<Value> derived_result(Vm& vm, Value returned, Value this_value) {
  if (returned.is_object()) return returned;
  if (!returned.is_undefined()) return vm.throw_type_error("Derived constructors may only return object or undefined");
  if (this_value.is_empty()) return throw_uninitialized(vm, "this");
  return this_value;
}

// https://tc39.es/ecma262/#sec-gettemplateobject
Completion<Value> template_object(Vm& vm, LinkedCode& linked, std::uint32_t index) {
  if (linked.templates[index] != nullptr) return linked.templates[index];
  const TemplateStrings& strings = linked.code.templates[index];
  Array* cooked = vm.new_array();
  Array* raw = vm.new_array();
  for (const auto& text : strings.cooked) cooked->push(text ? Value(vm.string(*text)) : Value());
  for (const auto& text : strings.raw) raw->push(vm.string(text));
  put(vm, cooked, "raw", raw, kFrozen);
  TRY(set_integrity_level(vm, raw, true));
  TRY(set_integrity_level(vm, cooked, true));
  return linked.templates[index] = cooked;
}

Completion<Value> bigint_literal(Vm& vm, LinkedCode& linked, std::uint32_t index) {
  linked.bigints.resize(linked.strings.size());
  BigInt*& number = linked.bigints[index];
  if (number == nullptr) number = TRY(BigInt::parse(vm, linked.strings[index]->utf8()));
  return number;
}

Completion<Value> get_private(Vm& vm, Value base, Symbol* name) {
  const PrivateElement element = find_private(base, name);
  if (element.slot == nullptr) {
    if (base.is_nullish()) return throw_read_of_nothing(vm, base, text_of(name));
    return vm.throw_type_error("Cannot read private member " + text_of(name) +
                               " from an object whose class did not declare it");
  }
  const Accessor* pair = element.accessor();
  if (pair == nullptr) return *element.slot;
  if (pair->getter.is_undefined()) return vm.throw_type_error("'" + text_of(name) + "' was defined without a getter");
  return call(vm, pair->getter, base);
}

Completion<void> set_private(Vm& vm, Value base, Symbol* name, Value value) {
  const PrivateElement element = find_private(base, name);
  if (element.slot == nullptr) {
    if (base.is_nullish()) return throw_write_to_nothing(vm, base, text_of(name));
    return vm.throw_type_error("Cannot write private member " + text_of(name) +
                               " to an object whose class did not declare it");
  }
  if (const Accessor* pair = element.accessor()) {
    if (pair->setter.is_undefined()) return vm.throw_type_error("'" + text_of(name) + "' was defined without a setter");
    TRY(call(vm, pair->setter, base, {value}));
    return {};
  }
  if (element.attributes == kFrozen)
    return vm.throw_type_error("Private method '" + text_of(name) + "' is not writable");
  *element.slot = value;
  return {};
}

Completion<bool> has_private(Vm& vm, Value base, Symbol* name) {
  if (base.is_object()) return find_private(base, name).slot != nullptr;
  return vm.throw_type_error("Cannot use 'in' operator to search for '" + text_of(name) + "' in " +
                             describe_for_error(vm, base));
}

}  // namespace loopcast
