// How the web APIs get into Node's loop.

#include "hosts/node/loop/node_loop.h"
#include "machine/function.h"

namespace loopcast {
namespace {

constexpr JobKind kRethrow{Queue::kNextTick, "dispatchEvent"};
constexpr Cost kNetworkLatency{5'000, 30'000, 3'000'000};

}  // namespace

Completion<void> NodeLoop::post(TaskSource source, Job* job, Object* /*global*/) {
  // These take a number of microtasks that changes from release to release.
  const bool is_local =
      source == TaskSource::kDataResponse || source == TaskSource::kMadeBody || source == TaskSource::kBlob;
  if (is_local || !quirks().has_io) return vm().unsupported(job->job_kind().api);
  if (job->job_kind().queue == Queue::kClose) {
    post_close(job);
  } else if (source == TaskSource::kNetwork) {
    post_poll_after(job, kNetworkLatency);
  } else {
    post_poll(job);
  }
  return {};
}

Completion<void> NodeLoop::post_after(Job* job, double delay_ms) {
  const NativeBody run = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
    TRY(call.capture(0).as<Job>()->run(vm));
    return Value();
  };
  const Timer::Delay delay{Value::number(delay_ms >= 1 && delay_ms <= INT32_MAX ? delay_ms : 1), delay_ms};
  auto* timer = vm().make<Timer>(vm(), job->job_kind(), vm().new_function("", 0, run, {Value::internal(job)}), Values(),
                                 Value(), delay);
  timers_.start(*timer);
  timers_.set_ref(*timer, false);
  return {};
}

// Before Node had EventTarget, a port was an EventEmitter.
NameStatus NodeLoop::name_status(std::string_view owner, std::string_view name) const {
  const NameStatus status = WebHost::name_status(owner, name);
  const bool is_of_emitter = status == NameStatus::kAbsent && owner == "MessagePort.prototype" &&
                             WebHost::name_status("globalThis", "EventTarget") == NameStatus::kAbsent;
  return is_of_emitter ? WebHost::name_status("EventEmitter.prototype", name) : status;
}

Completion<void> NodeLoop::report_callback_exception(Value exception, const Site& thrown_at) {
  if (profile().web.reports_listener_errors_at_once) return life_.raise(exception, thrown_at, false, End::kUncaught);
  return throw_later(exception, thrown_at);
}

// From a tick, where nothing catches it.
Completion<void> NodeLoop::throw_later(Value exception, const Site& thrown_at) {
  Job* job = new_step(vm(), kRethrow,
                      [](Vm& vm, Values values) -> Completion<void> { return vm.throw_value(values[0]); }, {exception});
  job->renew(vm(), kRethrow, thrown_at.focus);
  return library_tick(job);
}

}  // namespace loopcast
