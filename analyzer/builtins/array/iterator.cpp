// https://tc39.es/ecma262/#sec-array-iterator-objects

#include "builtins/array/methods.h"
#include "builtins/binary/typed_array.h"
#include "builtins/library.h"
#include "machine/iteration.h"

namespace loopcast {
namespace {

Completion<Value> array_iterator_next(Vm& vm, const NativeCall& call);

class ArrayIterator final : public NativeIterator {
 public:
  using NeedsNoDestructor = ArrayIterator;

  ArrayIterator(Shape* shape, Object* source, IterationKind kind)
      : NativeIterator(shape, array_iterator_next), source_(source), iteration_kind_(kind) {}

  Completion<Value> step(Vm& vm) override {
    if (source_ == nullptr) return Value::empty();
    if (const auto* array = source_->as<Array>(); array != nullptr && iteration_kind_ == IterationKind::kValues) {
      if (!array->element(index_).is_empty()) return vm.keep(array->element(index_++));
    }
    const Elements elements = TRY(current_elements(vm, vm.keep(source_)));
    if (index_ >= elements.length()) {
      source_ = nullptr;
      return Value::empty();
    }
    const std::uint64_t index = index_++;
    if (iteration_kind_ == IterationKind::kKeys) return Value::number(index);
    const Value element = TRY(elements.get(index));
    return iteration_kind_ == IterationKind::kValues ? element : vm.new_array({Value::number(index), element});
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(source_);
  }

 private:
  static Completion<Elements> current_elements(Vm& vm, Object* source) {
    auto* typed = source->as<TypedArray>();
    if (typed == nullptr) return Elements::of(vm, source);
    if (typed->is_out_of_bounds()) return throw_detached(vm, "Array Iterator.prototype.next");
    return Elements(vm, typed, typed->length());
  }

  Object* source_;  // Null once it is done.
  std::uint64_t index_ = 0;
  IterationKind iteration_kind_;
};

Completion<Value> array_iterator_next(Vm& vm, const NativeCall& call) {
  auto* self = TRY(this_as<ArrayIterator>(vm, call, "Array Iterator.prototype"));
  return iterator_result_of(vm, TRY(self->step(vm)));
}

constexpr PropertySpec kProperties[] = {
    method("next", 0, array_iterator_next).with(OnUnknown::kAccept),
    text("@@toStringTag", "Array Iterator").with(kConfigurable),
};

}  // namespace

Completion<Value> arrays::make_iterator(Vm& vm, Object* object, IterationKind kind) {
  return vm.make<ArrayIterator>(vm.plain_shape(Intrinsic::kArrayIteratorPrototype), object, kind);
}

constinit const ObjectSpec kArrayIteratorPrototype{
    .name = "Array Iterator.prototype", .properties = kProperties, .prototype = &kIteratorPrototype};

}  // namespace loopcast
