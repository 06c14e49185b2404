#include "hosts/node/loop/immediates.h"

#include "hosts/node/loop/node_loop.h"
#include "machine/listener.h"
#include "source/messages/loop.h"

namespace loopcast {

namespace words = messages::loop;

void Immediates::add(Immediate* immediate) {
  queue_.push_back(immediate);
  ++refs_;
  loop_.clock().spend(loop_.profile().costs.set_timer);
  if (Listener* listener = loop_.vm().listener()) listener->job_queued(*immediate, nullptr);
}

void Immediates::retire(Immediate& immediate) {
  set_ref(immediate, false);
  immediate.is_waiting_ = false;
}

void Immediates::clear(Immediate& immediate) {
  if (!immediate.is_waiting_) return;
  retire(immediate);
  if (Listener* listener = loop_.vm().listener()) listener->job_cancelled(immediate);
}

void Immediates::set_ref(Immediate& immediate, bool has_ref) {
  if (!immediate.is_waiting_ || std::exchange(immediate.has_ref_, has_ref) == has_ref) return;
  refs_ = has_ref ? refs_ + 1 : refs_ - 1;
}

Completion<void> Immediates::run_phase() {
  const LoopQuirks& quirks = loop_.quirks();

  if (empty()) return {};
  loop_.enter_phase(Queue::kImmediate);
  bool returned = true;
  do {
    has_empty_ = false;
    returned = TRY(run_batch(queue_.size()));
  } while (!returned && quirks.immediate_throw == ImmediateThrow::kAlsoNextBatch);
  if (returned || quirks.resumes_drain_after_throw) TRY(loop_.drain_before_turn());
  if (refs_ != 0) loop_.remark(words::kImmediateWaitsTurn);
  return {};
}

Completion<bool> Immediates::run_batch(std::size_t count) {
  const LoopQuirks& quirks = loop_.quirks();
  bool returned = true;
  for (bool is_first = true; count != 0; --count) {
    if (queue_.front()->is_waiting_ && !std::exchange(is_first, false) && loop_.has_work_to_drain()) {
      if (!quirks.drains_between_immediates) {
        loop_.remark(words::kAllImmediatesFirst, loop_.profile().name);
      } else if (returned || quirks.drains_after_throwing_immediate) {
        TRY(loop_.drain(true));
      } else {
        loop_.remark(words::kDrainLost, loop_.profile().name);
      }
    }
    Immediate* const immediate = queue_.front();
    queue_.pop_front();
    if (!immediate->is_waiting_) continue;
    retire(*immediate);
    returned = TRY(loop_.run_job(immediate));
    if (!returned && quirks.immediate_throw == ImmediateThrow::kNextTurn) break;
  }
  return returned;
}

void Immediates::list_jobs(std::vector<const Job*>& jobs) const {
  for (const Immediate* immediate : queue_) {
    if (immediate->is_waiting_) jobs.push_back(immediate);
  }
}

}  // namespace loopcast
