// https://tc39.es/ecma262/#sec-string-iterator-objects

#include "builtins/library.h"
#include "builtins/string/strings.h"
#include "machine/iteration.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

struct StringIterator final : Object {
  StringIterator(Shape* shape, String* iterated) : Object(shape), string(iterated) {}
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(string);
  }

  String* string;
  std::size_t position = 0;
};

Completion<Value> string_iterator_next(Vm& vm, const NativeCall& call) {
  auto* iterator = TRY(this_as<StringIterator>(vm, call, "String Iterator.prototype"));
  const std::u16string_view text = iterator->string->view();
  const std::size_t start = iterator->position;
  if (start == text.size()) return create_iterator_result(vm, Value::undefined(), true);
  next_code_point(text, iterator->position);
  return create_iterator_result(vm, vm.string(text.substr(start, iterator->position - start)), false);
}

constexpr PropertySpec kMethods[] = {
    method("next", 0, string_iterator_next),
    text("@@toStringTag", "String Iterator").with(kConfigurable),
};

constinit const ObjectSpec kStringIteratorPrototype{
    .name = "String Iterator.prototype", .properties = kMethods, .prototype = &kIteratorPrototype};

}  // namespace

Completion<Value> string_iterator(Vm& vm, const NativeCall& call) {
  String* string = TRY(to_string(vm, TRY(coercible_this(vm, call))));
  return vm.make<StringIterator>(vm.shape_for(kStringIteratorPrototype), string);
}

}  // namespace loopcast
