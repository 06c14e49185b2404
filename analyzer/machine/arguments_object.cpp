#include "machine/arguments_object.h"

#include "machine/lookup.h"
#include "machine/operations.h"

namespace loopcast {
namespace {

// In a sloppy function with simple parameters, an element and its parameter are one variable.
class MappedArguments final : public ArgumentsObject {
 public:
  MappedArguments(Shape* shape, Environment* parameters, std::vector<std::uint32_t> slots)
      : ArgumentsObject(shape), parameters_(parameters), mapped_slots_(std::move(slots)) {
    add_flags(kExoticIndices);
  }

  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override {
    MaybeDescriptor descriptor = TRY(Object::get_own_property(vm, key));
    if (const Value* parameter = mapped(key)) descriptor->value = vm.keep(*parameter);
    return descriptor;
  }
  Completion<Value> get(Vm& vm, PropertyKey key, Value receiver) override {
    const Value value = mapped(key) != nullptr ? *mapped(key) : stored_data(*this, key);
    return value.is_empty() ? Object::get(vm, key, receiver) : vm.keep(value);
  }

  Completion<bool> has_property(Vm& vm, PropertyKey key) override {
    return stored_data(*this, key).is_empty() ? Object::has_property(vm, key) : true;
  }

  Completion<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override {
    Value* parameter = mapped(key);
    if (parameter != nullptr) slot(find_slot(vm, key)) = *parameter;
    if (!TRY(Object::define_own_property(vm, key, descriptor))) return false;
    if (parameter != nullptr && descriptor.value) *parameter = *descriptor.value;
    if (descriptor.is_accessor() || !descriptor.writable.value_or(true)) unmap(key);
    return true;
  }
  Completion<bool> delete_property(Vm& vm, PropertyKey key) override {
    if (!TRY(Object::delete_property(vm, key))) return false;
    unmap(key);
    return true;
  }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(parameters_);
  }

 private:
  [[nodiscard]] Value* mapped(PropertyKey key) const {
    const bool is_mapped =
        key.is_index() && key.as_index() < mapped_slots_.size() && mapped_slots_[key.as_index()] != kNoIndex;
    return is_mapped ? &parameters_->slots()[mapped_slots_[key.as_index()]] : nullptr;
  }
  void unmap(PropertyKey key) {
    if (mapped(key) != nullptr) mapped_slots_[key.as_index()] = kNoIndex;
  }

  Environment* parameters_;
  std::vector<std::uint32_t> mapped_slots_;
};

}  // namespace

Object* make_arguments_object(Vm& vm, const Frame& frame, Values arguments, Environment* parameters) {
  const Code& code = frame.code();
  Shape* shape = vm.plain_shape(Intrinsic::kObjectPrototype);
  std::vector<std::uint32_t> slots = code.mapped_slots;
  slots.resize(std::min(slots.size(), arguments.size()));
  Object* object =
      slots.empty() ? vm.make<ArgumentsObject>(shape) : vm.make<MappedArguments>(shape, parameters, std::move(slots));
  object->put(vm, vm.names().length, Value::number(arguments.size()), kHiddenProperty);
  if (code.maps_arguments) {
    put(vm, object, "callee", frame.registers[0], kHiddenProperty);
  } else {
    Object* thrower = vm.intrinsic(Intrinsic::kThrowTypeError);
    put(vm, object, "callee", Value::internal(vm.make<Accessor>(thrower, thrower)), kAccessor);
  }
  const PropertyKey iterator = vm.symbol(WellKnown::kIterator);
  const Value values = vm.is_pristine(Intrinsic::kArrayPrototype)
                           ? vm.intrinsic(Intrinsic::kArrayPrototype)->peek(vm, iterator)
                           : vm.original_method(Intrinsic::kArrayPrototype, "values");
  object->put(vm, iterator, values, kHiddenProperty);
  for (std::uint32_t index = 0; index < arguments.size(); ++index)
    object->add_new(vm, PropertyKey::index(index), arguments[index]);
  return object;
}

}  // namespace loopcast
