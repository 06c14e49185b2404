#pragma once

#include "hosts/web/interface.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(DOMException);

Value new_dom_exception(Vm& vm, std::string_view name, Value message);
// `gist` stands for the engine's own wording.
inline Abrupt throw_dom_exception(Vm& vm, std::string_view name, std::string_view gist) {
  return vm.throw_value(new_dom_exception(vm, name, unknown_message(vm, gist)));
}

}  // namespace loopcast
