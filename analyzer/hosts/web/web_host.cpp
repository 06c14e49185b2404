#include "hosts/web/web_host.h"

#include "machine/operations.h"

namespace loopcast {

Completion<Value> WebHost::call_back(Value callback, Value this_value, Values arguments) {
  const Completion<Value> result = call(vm(), callback, this_value, arguments);
  if (result.is_abrupt()) TRY(report_callback_error());
  if (is_browser()) TRY(clean_up_after_callback());
  return result.is_abrupt() ? Value::empty() : result.value();
}

Completion<void> WebHost::report_callback_error() {
  const Value exception = vm().keep(TRY(vm().catch_exception()));
  return report_callback_exception(exception, vm().thrown_at());
}

}  // namespace loopcast
