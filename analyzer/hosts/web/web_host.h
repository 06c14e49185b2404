#pragma once

#include <initializer_list>

#include "hosts/runtime_host.h"

namespace loopcast {

// Where a task comes from. The standards order tasks only within one source; each runtime has its own habits.
enum class TaskSource : std::uint8_t {
  kOther,
  kPort,
  kBroadcast,
  kWindowMessage,
  kRejection,
  kDataResponse,  // To a fetch of a data: URL.
  kFetchedBody,
  kMadeBody,  // Of a Response that the snippet has made.
  kBlob,
  kNetwork,
};

// What the web APIs ask of the loop around them, be it a browser's or Node's.
class WebHost : public RuntimeHost {
 public:
  static WebHost& of(const Vm& vm) { return static_cast<WebHost&>(vm.host()); }
  [[nodiscard]] bool is_browser() const { return profile().host == HostKind::kBrowser; }

  // The job runs with `global` as its global object, by default the current one.
  virtual Completion<void> post(TaskSource source, Job* job, Object* global = nullptr) = 0;
  // A timer that nothing can clear and that keeps no process alive.
  virtual Completion<void> post_after(Job* job, double delay_ms) = 0;
  // An open port that has a listener keeps a process alive.
  virtual void set_listening(Offset /*place*/, bool /*is_listening*/) {}
  // Runs the microtasks, unless JavaScript is still on the stack.
  // https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
  virtual Completion<void> clean_up_after_callback() = 0;

  // Calls a listener or an observer. What it throws is reported, and the result is then empty.
  Completion<Value> call_back(Value callback, Value this_value, Values arguments);
  // After an abrupt completion in such a call.
  Completion<void> report_callback_error();

  // For the rejection of an async listener, where that counts as a throw.
  virtual Completion<void> throw_later(Value exception, const Site& thrown_at) {
    return report_callback_exception(exception, thrown_at);
  }

 protected:
  using RuntimeHost::RuntimeHost;
  ~WebHost() = default;

  virtual Completion<void> report_callback_exception(Value exception, const Site& thrown_at) = 0;
};

// A job that runs native code on a few values.
class StepJob final : public Job {
 public:
  using Step = Completion<void> (*)(Vm&, Values);
  StepJob(Vm& vm, const JobKind& kind, Step step, std::initializer_list<Value> values)
      : Job(vm, kind), step_(step), values_(values) {}

  Completion<void> run(Vm& vm) override { return step_(vm, values_); }
  void trace(Tracer& tracer) const override {
    Job::trace(tracer);
    tracer.visit_all(values_);
  }

 private:
  Step step_;
  std::vector<Value> values_;
};

inline Job* new_step(Vm& vm, const JobKind& kind, StepJob::Step step, std::initializer_list<Value> values = {}) {
  return vm.make<StepJob>(vm, kind, step, values);
}

}  // namespace loopcast
