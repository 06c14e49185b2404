#include "explain/witness/pacing.h"

#include <utility>

#include "hosts/runtime_host.h"
#include "machine/listener.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

bool is_global_scheduler(const Job& job) {
  return is_one_of(job.job_kind().api, "setTimeout setInterval setImmediate");
}

// Ties each reading of the clock that decides something to the last moment before it.
class Pacer final : public Listener {
 public:
  struct Tie {
    std::size_t moment = 0;
    Instant reading = 0;
    bool is_deferred = false;
  };

  void run_started(const Vm& vm) override { vm_ = &vm; }

  void phase_entered(Queue phase, double /*clock_ms*/) override {
    has_tied_phase_ = phase == Queue::kTimer && tie(last_moment_phase_ == Queue::kTimer);
    phase_ = phase;
  }

  void job_queued(const Job& job, const Promise* /*cause*/) override {
    // An interval that goes round again is queued between jobs.
    if (job.job_kind().queue != Queue::kTimer || depth_ == 0) return;
    if (!is_global_scheduler(job) || vm_->current_site().focus != job.made_at()) {
      hidden_timer_ = job.made_at();
      return;
    }
    pass_moment();
    tie(false);
    pass_moment();
  }

  void job_started(const Job& job) override {
    ++depth_;
    const Queue queue = job.job_kind().queue;
    if (queue == Queue::kTimer) tie(false);
    // An interval reads the clock again as it starts, and no moment lies between that and the phase's reading.
    if (std::exchange(has_tied_phase_, false) && job.job_kind().api == "setInterval") ties_.back().reading = latest();
    // A stall before some other task could let a timer overtake that.
    if (queue != Queue::kMicrotask && queue != Queue::kNextTick) last_moment_phase_.reset();
  }

  void job_finished(const Job& job) override {
    --depth_;
    if (is_global_scheduler(job)) pass_moment();
  }

  [[nodiscard]] const std::vector<Tie>& ties() const { return ties_; }
  [[nodiscard]] Offset hidden_timer() const { return hidden_timer_; }

 private:
  void pass_moment() {
    ++moments_;
    last_moment_phase_ = phase_;
  }

  [[nodiscard]] Instant latest() const { return RuntimeHost::of(*vm_).clock().latest_reading(); }

  bool tie(bool is_deferred) {
    const Instant reading = latest();
    if (!last_moment_phase_ || (!ties_.empty() && ties_.back().reading == reading)) return false;
    ties_.push_back({moments_ - 1, reading, is_deferred});
    last_moment_phase_.reset();
    return true;
  }

  const Vm* vm_ = nullptr;
  std::vector<Tie> ties_;
  std::size_t moments_ = 0;
  std::size_t depth_ = 0;  // Of running jobs.
  Queue phase_ = Queue::kScript;
  std::optional<Queue> last_moment_phase_;  // None once that moment can take no stall.
  bool has_tied_phase_ = false;
  Offset hidden_timer_ = 0;
};

}  // namespace

Pacing pace_order(Analysis& analysis, const Answer& answer, const Order& order) {
  Pacer pacer;
  Pacing pacing{.schedule = analysis.replay(answer, order, pacer).schedule};
  pacing.hidden_timer = pacer.hidden_timer();
  for (const Pacer::Tie& tie : pacer.ties()) {
    (tie.is_deferred ? pacing.deferred_stalls : pacing.stalls)[tie.moment] = pacing.schedule.at_ms[tie.reading];
  }
  return pacing;
}

}  // namespace loopcast
