#include "hosts/browser/loop/frames.h"

#include "hosts/browser/browser_host.h"
#include "hosts/browser/dom/layout_observers.h"
#include "hosts/browser/loop/scheduling.h"
#include "machine/listener.h"
#include "machine/unknown.h"
#include "source/messages/browser.h"

namespace loopcast {
namespace {

constexpr JobKind kAnimationFrame{Queue::kFrame, "requestAnimationFrame"};

// In microseconds. The display ticks 60 times a second.
constexpr Cost kBetweenFrames{15'000, 16'667, 18'000};
constexpr Cost kUntilFirstFrame{1'500, 3'500, 16'667};
constexpr Cost kUntilFrame{1'000, 1'800, 8'000};
constexpr Cost kUntilFrameInTurn{2'000, 10'000, 16'667};
constexpr Cost kUntilIdleAtLoad{2'500, 6'000, 20'000};
constexpr Cost kUntilIdle{2'500, 4'000, 8'000};
constexpr double kLoadLastsMs = 30;

// Of the real runs, those in which a frame comes ahead of a timer of 0 ms.
constexpr double kShareAtLoad = 0.25;
constexpr double kShareWhenSettled = 0.45;
constexpr double kLeastShare = 0.1;

class FrameCallback final : public CallbackJob {
 public:
  FrameCallback(Vm& vm, Value callback) : CallbackJob(vm, kAnimationFrame, callback) {}
  Completion<void> run(Vm& vm) override {
    TRY(call(vm, callback(), {}, {timestamp}));
    return {};
  }
  Value timestamp;  // Rooted by the frame.
};

Completion<Value> request_animation_frame(Vm& vm, const NativeCall& call) {
  return Value::integer(BrowserHost::of(vm).frames().add_callback(TRY(callback_argument(vm, call.argument(0)))));
}

Completion<Value> cancel_animation_frame(Vm& vm, const NativeCall& call) {
  BrowserHost::of(vm).frames().cancel_callback(TRY(to_int32(vm, call.argument(0))));
  return Value();
}

constexpr PropertySpec kRows[] = {method("requestAnimationFrame", 1, request_animation_frame),
                                  method("cancelAnimationFrame", 1, cancel_animation_frame)};

}  // namespace

constinit const ObjectSpec kFrameGlobals{.properties = kRows, .is_enumerable = true};

std::int32_t Frames::add_callback(Value callback) {
  Vm& vm = host_.vm();
  Job* job = callbacks_[++last_id_] = vm.make<FrameCallback>(vm, callback);
  if (vm.listener() != nullptr) vm.listener()->job_queued(*job, nullptr);
  request();
  return last_id_;
}

void Frames::cancel_callback(std::int32_t id) {
  const auto callback = callbacks_.extract(id);
  if (callback && host_.vm().listener() != nullptr) host_.vm().listener()->job_cancelled(*callback.mapped());
}

bool Frames::is_at_load() const { return !next_tick_ && host_.clock().usual_now_ms() < kLoadLastsMs; }

double Frames::share_at_once() const {
  const FrameStart start = host_.quirks().frame_start;
  if (start == FrameStart::kInTurn) return 0;
  if (input_task_) return 1;
  if (is_at_load()) return kShareAtLoad;
  return start == FrameStart::kAtOnce ? 1 : kShareWhenSettled;
}

void Frames::request() {
  if (task_ != nullptr) return;
  const bool is_in_turn = host_.quirks().frame_start == FrameStart::kInTurn;
  const auto render = [](Vm& vm, Values /*values*/) { return BrowserHost::of(vm).frames().render(); };
  task_ = host_.new_silent_task(new_step(host_.vm(), kAnimationFrame, render),
                                is_in_turn ? Priority::kNormal : Priority::kRendering);
  const bool follows_frame = next_tick_ && host_.clock().usual_now_ms() < next_tick_->estimate_ms.high;
  share_ = follows_frame ? 0 : share_at_once();
  const Cost& wait = is_at_load() ? kUntilFirstFrame : (is_in_turn ? kUntilFrameInTurn : kUntilFrame);
  host_.tasks().post(task_, follows_frame ? *next_tick_ : host_.tasks().after(wait));
}

void Frames::race_with_ready_tasks() {
  namespace words = messages::browser;
  input_task_ = false;
  const double share = std::exchange(share_, 0);
  const Task* rival = host_.tasks().first_ready();
  if (task_ == nullptr || share < kLeastShare || rival == nullptr || rival->job->made_at() == 0) return;
  if (host_.clock().happens(share,
                            {words::kFrameFirst, words::kFrameLater, task_->job->made_at(), rival->job->made_at()})) {
    host_.tasks().hurry(task_);
  } else {
    share_ = share / 2;
  }
}

Cost Frames::time_until_idle() const { return is_at_load() ? kUntilIdleAtLoad : kUntilIdle; }

Completion<void> Frames::render() {
  Vm& vm = host_.vm();
  task_ = nullptr;
  next_tick_ = host_.tasks().after(kBetweenFrames);
  const Value timestamp = read_clock(vm, ClockFace::kMonotonic);
  for (const std::int32_t last = last_id_; !callbacks_.empty() && callbacks_.begin()->first <= last;) {
    const RootScope round(vm);
    auto* job = vm.keep(callbacks_.extract(callbacks_.begin()).mapped())->as<FrameCallback>();
    job->timestamp = timestamp;
    TRY(host_.run_callback(job));
  }
  return notify_layout_observers(vm);
}

std::vector<const Job*> Frames::waiting_jobs() const {
  std::vector<const Job*> jobs;
  jobs.reserve(callbacks_.size());
  for (const auto& entry : callbacks_) jobs.push_back(entry.second);
  return jobs;
}

void Frames::trace(Tracer& tracer) const { tracer.visit_all(waiting_jobs()); }

}  // namespace loopcast
