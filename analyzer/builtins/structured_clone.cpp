#include "builtins/structured_clone.h"

#include <algorithm>
#include <typeinfo>

#include "builtins/array/elements.h"
#include "builtins/binary/typed_array.h"
#include "builtins/collections/collection.h"
#include "builtins/date/date_object.h"
#include "builtins/library.h"
#include "builtins/regexp/regexp_object.h"

namespace loopcast {
namespace {

const ObjectSpec& error_prototype_named(Value name) {
  for (const ObjectSpec* prototype : {&kEvalErrorPrototype, &kRangeErrorPrototype, &kReferenceErrorPrototype,
                                      &kSyntaxErrorPrototype, &kTypeErrorPrototype, &kUriErrorPrototype}) {
    if (name.is_string() && name.as_string()->utf8() + ".prototype" == prototype->name) return *prototype;
  }
  return kErrorPrototype;
}

class Cloner {
 public:
  Cloner(Vm& vm, CloneHost& host)
      : vm_(vm), host_(host), copies_(Collection::make(vm, Collection::Type::kMap)->table()) {}

  Completion<Value> clone_and_transfer(Value value, Values transfer) {
    for (const Value item : transfer) TRY(prepare_transfer(item));
    const Value copy = TRY(clone(value));
    for (const Value item : transfer) {
      if (auto* buffer = item.as<ArrayBuffer>()) buffer->detach();
    }
    return copy;
  }

 private:
  Completion<void> prepare_transfer(Value item) {
    TRY(require_known(vm_, item));
    if (copies_.has(item)) return host_.throw_uncloneable(vm_, "Transfer list contains duplicate ArrayBuffer");
    Value moved = Value::empty();
    if (auto* buffer = item.as<ArrayBuffer>()) {
      moved = TRY(clone_buffer(*buffer));
    } else if (item.is_object()) {
      moved = TRY(host_.transfer_own_object(vm_, *item.as_object()));
    }
    if (moved.is_empty()) return host_.throw_uncloneable(vm_, "Found invalid object in transferList");
    copies_.set(item, moved);
    return {};
  }

  Completion<Value> clone(Value value) {
    if (value.is_symbol()) return refuse(value);
    if (!value.is_object()) return value;
    if (const Value known = copies_.get(value); !known.is_empty()) return known;
    TRY(vm_.check_native_stack());
    TRY(vm_.spend());
    Object& object = *value.as_object();
    Value copy = TRY(host_.clone_own_object(vm_, object));
    if (copy.is_empty()) copy = TRY(clone_leaf(object));
    if (copy.is_empty()) return clone_container(object);
    copies_.set(value, copy);
    return copy;
  }

  // Empty for an object that may contain itself.
  Completion<Value> clone_leaf(Object& object) {
    if (const auto* wrapper = object.as<PrimitiveWrapper>()) {
      if (wrapper->primitive().is_symbol()) return refuse(&object);
      return to_object(vm_, wrapper->primitive());
    }
    if (const auto* date = object.as<DateObject>()) return new_date(vm_, date->moment);
    if (const auto* regexp = object.as<RegExpObject>()) {
      return regexp_create(vm_, regexp->original_source(), regexp->original_flags());
    }
    if (auto* buffer = object.as<ArrayBuffer>()) return clone_buffer(*buffer);
    if (auto* view = object.as<ArrayBufferView>()) return clone_view(*view);
    return Value::empty();
  }

  Completion<Value> clone_buffer(ArrayBuffer& buffer) {
    if (buffer.is_detached())
      return host_.throw_uncloneable(vm_, "An ArrayBuffer is detached and could not be cloned.");
    ArrayBuffer* copy = TRY(ArrayBuffer::make(vm_, buffer.length(), buffer.max_length()));
    std::copy_n(buffer.bytes().begin(), buffer.length(), copy->bytes().begin());
    return copy;
  }

  Completion<Value> clone_view(ArrayBufferView& view) {
    ArrayBufferView::Window window = view.window();
    window.buffer = TRY(clone(window.buffer)).as<ArrayBuffer>();
    if (view.is_out_of_bounds()) return refuse(&view);
    const auto* typed = view.as<TypedArray>();
    if (typed == nullptr) return vm_.make<DataView>(vm_.shape_for(kDataViewPrototype), window);
    return vm_.make<TypedArray>(vm_.shape_for(typed_array_prototype(typed->type())), vm_, typed->type(), window);
  }

  Completion<Value> clone_container(Object& object) {
    if (auto* collection = object.as<Collection>(); collection != nullptr && !collection->is_weak()) {
      return clone_collection(*collection);
    }
    if (object.as<ErrorObject>() != nullptr) return clone_error(object);
    if (const auto* array = object.as<Array>()) return copy_properties(object, TRY(array_create(vm_, array->length())));
    if (typeid(object) != typeid(Object)) return refuse(&object);  // It has internal slots.
    return copy_properties(object, vm_.new_object());
  }

  Completion<Value> clone_collection(Collection& collection) {
    Collection* copy = Collection::make(vm_, collection.type());
    copies_.set(&collection, copy);
    const std::vector<OrderedTable::Entry> entries = collection.entries();
    for (const auto& [key, value] : entries) vm_.keep(key), vm_.keep(value);
    for (const auto& [key, value] : entries) {
      const Value key_copy = TRY(clone(key));
      copy->table().set(key_copy, TRY(clone(value)));
    }
    return copy;
  }

  Completion<Value> clone_error(Object& error) {
    const Value name = TRY(get(vm_, &error, vm_.names().name));
    TRY(require_known(vm_, name));
    auto* copy = vm_.make<ErrorObject>(vm_.shape_for(error_prototype_named(name)));
    copies_.set(&error, copy);
    put(vm_, copy, "stack", TRY(clone(TRY(get(vm_, &error, "stack")))), kHiddenProperty);
    if (const Value message = error.peek(vm_, vm_.names().message); !message.is_empty()) {
      put(vm_, copy, "message", TRY(apply_unary(vm_, Opcode::kToString, vm_.keep(message))), kHiddenProperty);
    }
    if (const Value cause = error.peek(vm_, vm_.key("cause")); !cause.is_empty()) {
      put(vm_, copy, "cause", TRY(clone(vm_.keep(cause))), kHiddenProperty);
    }
    return copy;
  }

  Completion<Value> copy_properties(Object& source, Object* copy) {
    copies_.set(&source, copy);
    const std::vector<PropertyKey> keys = TRY(enumerable_own_names(vm_, &source));
    for (const PropertyKey key : keys) {
      const RootScope round(vm_);
      TRY(vm_.spend());
      if (!TRY(has_own_property(vm_, &source, key))) continue;
      TRY(create_data_property_or_throw(vm_, copy, key, TRY(clone(TRY(get(vm_, &source, key))))));
    }
    return copy;
  }

  Abrupt refuse(Value value) {
    return host_.throw_uncloneable(vm_, describe_for_error(vm_, value) + " could not be cloned.");
  }

  Vm& vm_;
  CloneHost& host_;
  OrderedTable& copies_;
};

}  // namespace

Completion<Value> structured_clone(Vm& vm, CloneHost& host, Value value, Values transfer) {
  return Cloner(vm, host).clone_and_transfer(value, transfer);
}

}  // namespace loopcast
