// https://tc39.es/ecma262/#sec-string-iterator-objects

#include "builtins/library.h"
#include "builtins/string/strings.h"
#include "machine/iteration.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

class StringIterator final : public NativeIterator {
 public:
  StringIterator(Shape* shape, String* string) : NativeIterator(shape, next), string_(string) {}

  static Completion<Value> next(Vm& vm, const NativeCall& call) {
    return iterator_result_of(vm, TRY(TRY(this_as<StringIterator>(vm, call, "String Iterator.prototype"))->step(vm)));
  }

  Completion<Value> step(Vm& vm) override {
    const std::u16string_view text = string_->view();
    const std::size_t start = position_;
    if (start == text.size()) return Value::empty();
    next_code_point(text, position_);
    return vm.string(text.substr(start, position_ - start));
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(string_);
  }

 private:
  String* string_;
  std::size_t position_ = 0;
};

constexpr PropertySpec kMethods[] = {
    method("next", 0, StringIterator::next),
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
