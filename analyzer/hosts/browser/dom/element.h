#pragma once

// Properties that show an attribute: https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflect

#include "hosts/browser/dom/node.h"

namespace loopcast {

Completion<Value> read_reflected(Vm& vm, const NativeCall& call);
Completion<Value> write_reflected(Vm& vm, const NativeCall& call);
Completion<Value> read_reflected_flag(Vm& vm, const NativeCall& call);
Completion<Value> write_reflected_flag(Vm& vm, const NativeCall& call);
Completion<Value> read_tag_name(Vm& vm, const NativeCall& call);
Completion<Value> write_element_text(Vm& vm, const NativeCall& call);

constexpr PropertySpec reflected(std::string_view name) {
  return accepting(accessor(name, read_reflected, write_reflected));
}
constexpr PropertySpec reflected_flag(std::string_view name) {
  return accessor(name, read_reflected_flag, write_reflected_flag);
}

}  // namespace loopcast
