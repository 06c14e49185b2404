// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timers

#include <map>

#include "hosts/browser/browser_host.h"
#include "hosts/browser/loop/scheduling.h"
#include "hosts/run_state.h"
#include "machine/unknown.h"
#include "source/messages/browser.h"

namespace loopcast {
namespace {

constexpr JobKind kTimeout{Queue::kTimer, "setTimeout"};
constexpr JobKind kInterval{Queue::kTimer, "setInterval"};
constexpr JobKind kQueueMicrotask{Queue::kMicrotask, "queueMicrotask"};
constexpr double kClampedMs = 4;

Cost exactly(double ms) {
  const auto microseconds = static_cast<std::int64_t>(ms * kMicrosecondsPerMs);
  return {microseconds, microseconds, microseconds};
}

Due after(BrowserHost& host, double ms, TaskStream::Kind stream) {
  return host.tasks().after(exactly(ms), {stream, static_cast<std::uint64_t>(exactly(ms).usual)});
}

struct ActiveTimers final : Cell {
  static constexpr std::string_view kSlot = "timers";
  void trace(Tracer& tracer) const override {
    for (const auto& entry : by_id) tracer.visit(entry.second);
  }
  std::map<std::int32_t, Task*> by_id;
  std::int32_t last_id = 0;
};

class Timer final : public CallbackJob {
 public:
  Timer(Vm& vm, const JobKind& kind, Value callback, Values arguments, Interval delay_ms)
      : CallbackJob(vm, kind, callback, arguments, vm.global()),
        id_(++run_state<ActiveTimers>(vm).last_id),
        delay_(delay_ms) {}

  [[nodiscard]] std::int32_t id() const { return id_; }
  [[nodiscard]] std::optional<double> delay_ms() const override {
    return is_known() ? std::optional(delay_.low) : std::nullopt;
  }

  void start(Vm& vm) {
    BrowserHost& host = BrowserHost::of(vm);
    Task* task = next_task(host);
    if (!is_known()) return post_unknown(host, task);
    const double wait = wait_ms(host, task->timer_nesting);
    if (&job_kind() == &kInterval && wait > 0)
      return post_round(host, task, after(host, wait, TaskStream::Kind::kTimers), wait);
    host.post_delayed(task, wait);
  }

  Completion<void> run(Vm& vm) override {
    ActiveTimers& timers = run_state<ActiveTimers>(vm);
    if (&job_kind() == &kTimeout) {
      timers.by_id.erase(id_);
      return CallbackJob::run(vm);
    }
    BrowserHost& host = BrowserHost::of(vm);
    const IntervalRestart restart = host.quirks().interval_restart;
    const double wait = wait_ms(host, host.current_task().timer_nesting + 1);
    const bool is_timed = is_known() && wait > 0;
    Due due = is_timed ? next_round(host, wait) : Due{};
    const auto repeat = [&] { is_timed ? post_round(host, next_task(host), due, wait) : start(vm); };
    if (restart == IntervalRestart::kOnGrid) repeat();
    const Completion<void> result = CallbackJob::run(vm);
    if (restart == IntervalRestart::kOnGrid || vm.aborted() || !timers.by_id.contains(id_)) return result;
    if (is_timed && restart == IntervalRestart::kFromStartOrEnd && host.clock().usual_now_ms() > due.estimate_ms.low) {
      due = host.tasks().after({});
    }
    repeat();
    return result;
  }

 private:
  [[nodiscard]] bool is_known() const { return delay_.low == delay_.high; }

  Task* next_task(BrowserHost& host) {
    Task* task = host.new_task(this);
    task->timer_nesting = host.current_task().timer_nesting + 1;
    renew(host.vm(), job_kind(), made_at());
    return run_state<ActiveTimers>(host.vm()).by_id[id_] = task;
  }

  [[nodiscard]] double wait_ms(BrowserHost& host, std::uint32_t nesting) const {
    const double wait = std::max<double>(delay_.low, host.quirks().shortest_timer_ms);
    if (wait >= kClampedMs || nesting < host.quirks().first_clamped_timer) return wait;
    host.remark(messages::browser::kClamped, nesting, host.profile().name);
    return kClampedMs;
  }

  void post_unknown(BrowserHost& host, Task* task) const {
    Clock& clock = host.clock();
    const double shortest = wait_ms(host, task->timer_nesting);
    const Interval wait{shortest, std::max(shortest, delay_.high)};
    if (const std::optional<double> drawn = clock.draw_delay(wait)) return host.post_delayed(task, *drawn);
    const double now = clock.usual_now_ms();
    host.tasks().post(task, {clock.after_unknown_delay(clock.read(), wait), {now + wait.low, now + wait.high}});
  }

  void post_round(BrowserHost& host, Task* task, const Due& due, double wait) {
    host.tasks().post(task, due);
    on_grid_ = {host.clock().expect_after(std::get<Arrival>(due.moment), exactly(wait)),
                {due.estimate_ms.low + wait, due.estimate_ms.high + wait},
                {TaskStream::Kind::kIntervals, static_cast<std::uint64_t>(exactly(wait).usual)}};
  }

  Due next_round(BrowserHost& host, double wait) const {
    if (!on_grid_ || host.quirks().interval_restart != IntervalRestart::kOnGrid)
      return after(host, wait, TaskStream::Kind::kIntervals);
    const double late = host.clock().usual_now_ms() - on_grid_->estimate_ms.low;
    return late <= 0 ? *on_grid_ : host.tasks().after(exactly(wait - std::fmod(late, wait)));
  }

  std::int32_t id_;
  Interval delay_;
  std::optional<Due> on_grid_;  // The round after the one that waits.
};

// Delays wrap to 32 bits, and negative ones are 0.
Completion<Interval> read_delay(Vm& vm, Value delay) {
  delay = settled(vm, TRY(apply_unary(vm, Opcode::kToNumber, delay)));
  if (!delay.is_unknown()) {
    const double whole = std::max(TRY(to_int32(vm, delay)), 0);
    return Interval{whole, whole};
  }
  const Interval range = delay.as_unknown()->range();
  const auto bounded = [](double ms) { return std::clamp<double>(std::trunc(ms), 0, INT32_MAX); };
  return Interval{range.high > INT32_MAX ? 0 : bounded(range.low), bounded(range.high)};
}

Completion<Value> run_text(Vm& vm, const NativeCall& call) {
  TRY(run_made_script(vm, call.capture(0)));
  return Value();
}

Completion<Value> set_timer(Vm& vm, const NativeCall& call, const JobKind& kind) {
  if (call.arguments.empty()) return throw_web_type_error(vm, "a timer needs a callback");
  Value callback = call.argument(0);
  if (!callback.is_callable() && !callback.is_unknown()) {
    callback = vm.new_function("", 0, run_text, {TRY(to_string(vm, callback))});
  }
  auto* timer = vm.make<Timer>(vm, kind, callback, call.arguments_from(2), TRY(read_delay(vm, call.argument(1))));
  timer->start(vm);
  BrowserHost& host = BrowserHost::of(vm);
  host.clock().spend(host.profile().costs.set_timer);
  return Value::integer(timer->id());
}

Completion<Value> set_timeout(Vm& vm, const NativeCall& call) { return set_timer(vm, call, kTimeout); }
Completion<Value> set_interval(Vm& vm, const NativeCall& call) { return set_timer(vm, call, kInterval); }

Completion<Value> clear_timer(Vm& vm, const NativeCall& call) {
  const auto timer = run_state<ActiveTimers>(vm).by_id.extract(TRY(to_int32(vm, call.argument(0))));
  if (timer) BrowserHost::of(vm).tasks().cancel(timer.mapped());
  return Value();
}

Completion<Value> queue_microtask(Vm& vm, const NativeCall& call) {
  vm.enqueue_microtask(vm.make<CallbackJob>(vm, kQueueMicrotask, TRY(callback_argument(vm, call.argument(0)))));
  return Value();
}

constexpr PropertySpec kRows[] = {
    open_method("setTimeout", 1, set_timeout),
    open_method("setInterval", 1, set_interval),
    method("clearTimeout", 0, clear_timer),
    method("clearInterval", 0, clear_timer),
    open_method("queueMicrotask", 1, queue_microtask),
};

}  // namespace

constinit const ObjectSpec kBrowserTimerGlobals{.properties = kRows, .is_enumerable = true};

}  // namespace loopcast
