#include "machine/job.h"

#include "machine/interpreter.h"
#include "machine/operations.h"

namespace loopcast {

Job::Job(Vm& vm, const JobKind& kind)
    : made_at_(vm.interpreter().is_idle() ? vm.current_site().focus : vm.interpreter().site().focus),
      kind_(&kind),
      birth_(vm.jobs_started()) {}

void Job::renew(Vm& vm, const JobKind& kind, Offset made_at) {
  kind_ = &kind;
  made_at_ = made_at;
  birth_ = vm.jobs_started();
}

Completion<void> CallbackJob::run(Vm& vm) {
  TRY(call(vm, callback_, this_value_, arguments_));
  return {};
}

void CallbackJob::trace(Tracer& tracer) const {
  Job::trace(tracer);
  tracer.visit(callback_);
  tracer.visit(this_value_);
  tracer.visit_all(arguments_);
}

}  // namespace loopcast
