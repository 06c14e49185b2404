#pragma once

// What the classes of the web have in common: https://webidl.spec.whatwg.org/

#include <array>
#include <string>

#include "hosts/natives.h"

namespace loopcast {

// An instance of such a class. Its fields are what its prototype's accessors show.
class PlatformObject : public Object {
 public:
  using Object::Object;
  [[nodiscard]] Value field(std::string_view name) const;  // Undefined if it was never set.
  void set_field(std::string_view name, Value value);
  void trace(Tracer& tracer) const override;

 private:
  std::vector<std::pair<std::string, Value>> fields_;
};

using Fields = std::initializer_list<std::pair<std::string_view, Value>>;

template <typename T = PlatformObject>
T* new_platform_object(Vm& vm, const ObjectSpec& prototype, Fields fields = {}) {
  T* object = vm.make<T>(vm.shape_for(prototype));
  for (const auto& [name, value] : fields) object->set_field(name, value);
  return object;
}

// The engines word the errors of web APIs differently, so the message is an unknown that shows `gist`.
Value unknown_message(Vm& vm, std::string_view gist);
Value new_web_type_error(Vm& vm, std::string_view gist);
inline Abrupt throw_web_type_error(Vm& vm, std::string_view gist) {
  return vm.throw_value(new_web_type_error(vm, gist));
}

// The instance for a constructor to fill in.
template <typename T = PlatformObject>
Completion<T*> construct_instance(Vm& vm, const NativeCall& call, const ObjectSpec& prototype) {
  if (call.new_target == nullptr) return throw_web_type_error(vm, "the constructor needs 'new'");
  return vm.make<T>(TRY(shape_from_constructor(vm, call.new_target, prototype)));
}

// `this` as a T. Without one it is the global object.
template <typename T>
Completion<T*> receiver(Vm& vm, const NativeCall& call) {
  const Value self = call.this_value.is_nullish() ? Value(vm.global()) : call.this_value;
  if (T* object = self.as<T>()) return object;
  return throw_web_type_error(vm, "illegal invocation");
}

template <typename T>
Completion<T*> argument_as(Vm& vm, Value value) {
  if (T* object = value.as<T>()) return object;
  if (value.is_unknown()) return vm.unsupported(std::string("an unknown object"));
  return throw_web_type_error(vm, "an argument has the wrong type");
}

Completion<Value> callback_argument(Vm& vm, Value value);
// The name of the method or accessor that is being called, so that one body can serve several rows.
std::string member_name(const NativeCall& call);

Completion<Value> read_field(Vm& vm, const NativeCall& call);
Completion<Value> write_field(Vm& vm, const NativeCall& call);

// For a method or getter whose result depends on the machine or on layout.
Completion<Value> give_unknown_number(Vm& vm, const NativeCall& call);
Completion<Value> give_unknown_string(Vm& vm, const NativeCall& call);
Completion<Value> refuse_construction(Vm& vm, const NativeCall& call);
// For a constructor that the real runtime allows.
Completion<Value> construction_is_unsupported(Vm& vm, const NativeCall& call);

constexpr PropertySpec field(std::string_view name) { return getter(name, read_field); }
constexpr PropertySpec writable_field(std::string_view name) {
  return accepting(accessor(name, read_field, write_field));
}

inline constexpr ObjectSpec kNoRows{};

struct Interface {
  NativeBody construct = refuse_construction;
  const ObjectSpec* parent = nullptr;  // Its prototype.
  std::span<const PropertySpec> members;
  std::span<const PropertySpec> statics;
  std::array<const ObjectSpec*, 3> mixins{&kNoRows, &kNoRows, &kNoRows};
};

constexpr std::array<const ObjectSpec*, 3> mix(const ObjectSpec& first, const ObjectSpec& second = kNoRows,
                                               const ObjectSpec& third = kNoRows) {
  return {&first, &second, &third};
}

}  // namespace loopcast

#define LOOPCAST_DECLARE_INTERFACE(Name) extern const ObjectSpec k##Name##Constructor, k##Name##Prototype

// Defines kNameConstructor and kNamePrototype from the members of an Interface.
#define LOOPCAST_INTERFACE(Name, ...)                                                                            \
  LOOPCAST_DECLARE_INTERFACE(Name);                                                                              \
  namespace interface_##Name {                                                                                   \
    constexpr Interface kParts{__VA_ARGS__};                                                                     \
    constexpr PropertySpec kBackRows[] = {link("constructor", k##Name##Constructor),                             \
                                          text("@@toStringTag", #Name).with(kConfigurable)};                     \
    constexpr PropertySpec kForwardRows[] = {link("prototype", k##Name##Prototype).with(kFrozen)};               \
    constexpr ObjectSpec kBack{.properties = kBackRows}, kForward{.properties = kForwardRows};                   \
    constexpr const ObjectSpec* kOfPrototype[] = {&kBack, kParts.mixins[0], kParts.mixins[1], kParts.mixins[2]}; \
    constexpr const ObjectSpec* kOfConstructor[] = {&kForward};                                                  \
  }                                                                                                              \
  constinit const ObjectSpec k##Name##Prototype{.name = #Name ".prototype",                                      \
                                                .properties = interface_##Name::kParts.members,                  \
                                                .prototype = interface_##Name::kParts.parent,                    \
                                                .includes = interface_##Name::kOfPrototype,                      \
                                                .is_partial = true,                                              \
                                                .is_enumerable = true};                                          \
  constinit const ObjectSpec k##Name##Constructor {                                                              \
    .name = #Name, .properties = interface_##Name::kParts.statics, .body = interface_##Name::kParts.construct,   \
    .is_constructor = true, .on_unknown = OnUnknown::kAccept, .includes = interface_##Name::kOfConstructor,      \
    .is_partial = true                                                                                           \
  }
