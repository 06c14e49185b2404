// https://tc39.es/ecma262/#sec-array.prototype.join

#include <algorithm>

#include "builtins/array/methods.h"
#include "builtins/text_builder.h"

namespace loopcast::arrays {
namespace {

// The objects that are being joined in this run. Beyond the standard, engines give "" for one that contains itself.
constexpr ObjectSpec kJoinStack{.make = [](Vm& vm, Shape* shape) -> Object* { return vm.make<Array>(shape); }};

template <typename Convert>
Completion<Value> join_with(Vm& vm, const Elements& self, Value separator, Convert convert) {
  TRY(vm.check_native_stack());
  auto* stack = vm.builtin(kJoinStack)->as<Array>();
  const Values enclosing = stack->elements();
  if (std::any_of(enclosing.begin(), enclosing.end(), [&](Value outer) { return outer.is(self.object()); })) {
    return vm.string(u"");
  }
  if (separator.is_string() && self.length() > 0) {
    TRY(vm.check_string_length(static_cast<double>(self.length() - 1) * separator.as_string()->length()));
  }

  stack->push(self.object());
  TextBuilder text(vm);
  const Completion<void> joined = for_each_index(vm, 0, self.length(), [&](std::uint64_t index) -> Completion<void> {
    if (index > 0) TRY(text.append(separator));
    const Value element = TRY(self.get(index));
    if (element.is_nullish()) return {};
    return text.append(TRY(convert(element)));
  });
  stack->resize(stack->length() - 1);
  TRY(joined);
  return text.finish();
}

}  // namespace

Completion<Value> join(Vm& vm, const NativeCall& call, const Elements& self) {
  const Value given = call.argument(0);
  const Value separator = given.is_undefined() ? vm.string(u",") : TRY(apply_unary(vm, Opcode::kToString, given));
  return join_with(vm, self, separator, [](Value element) -> Completion<Value> { return element; });
}

Completion<Value> to_locale_string(Vm& vm, const NativeCall& call, const Elements& self) {
  return join_with(vm, self, vm.string(u","), [&](Value element) {
    return invoke(vm, element, "toLocaleString", {call.argument(0), call.argument(1)});
  });
}

}  // namespace loopcast::arrays
