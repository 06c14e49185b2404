#include "explain/narration.h"

#include <algorithm>
#include <set>

#include "explain/naming.h"
#include "explain/wording.h"
#include "source/messages/narration.h"
#include "source/number_text.h"

namespace loopcast {
namespace {

using namespace messages::narration;
using EventKind = TraceEvent::Kind;

bool holds(const TraceStep& step, Queue queue) {
  return std::any_of(step.queues.begin(), step.queues.end(),
                     [&](const QueueContents& one) { return one.queue == queue; });
}

const Phrase& phase_phrase(Queue queue) {
  switch (queue) {
    case Queue::kTimer: return kLoopRunsTimer;
    case Queue::kPoll: return kLoopPolls;
    case Queue::kImmediate: return kLoopChecks;
    case Queue::kClose: return kLoopCloses;
    case Queue::kFrame: return kLoopDraws;
    case Queue::kIdle: return kLoopIdles;
    case Queue::kExit: return kLoopEnds;
    default: return kLoopTakesTask;
  }
}

class Narrator {
 public:
  Narrator(const Trace& trace, const SourceMap& sources) : trace_(trace), names_(trace, sources) {}

  Passage tell_step(TraceId index) {
    step_ = index;
    const TraceStep& step = trace_.steps[index];
    std::vector<Text> sentences;
    for (const TraceId remark : step.remarks_before) sentences.push_back(sentence(trace_.remarks[remark]));
    if (Text reason = why_now(); !reason.empty()) sentences.push_back(sentence(std::move(reason)));
    sentences.push_back(sentence(what_runs()));
    Passage passage{join_sentences(sentences)};
    for (const TraceEvent& event : step.events) {
      const TraceId cause = event.kind == EventKind::kQueued ? trace_.jobs[event.subject].promise : kNoId;
      if (is_rejected(cause)) taken_up_.insert(cause);
    }
    for (const TraceEvent& event : step.events) {
      teach_stack(event, passage);
      if (Text text = tell_event(event); !text.empty()) passage.notes.push_back({&event, std::move(text)});
    }
    return passage;
  }

 private:
  // A general rule is spelled out once.
  bool is_new(const Phrase& lesson) { return taught_.insert(&lesson).second; }

  [[nodiscard]] bool is_rejected(TraceId promise) const {
    return promise != kNoId && trace_.promises[promise].state == TracedPromise::State::kRejected;
  }

  // Only a change of queue needs a reason.
  Text why_now() {
    const TraceStep& step = trace_.steps[step_];
    if (step.job == kNoId || trace_.jobs[step.job].started_in != step_) return {};
    const Queue queue = trace_.jobs[step.job].queue;
    const std::optional<Queue> last_queue = std::exchange(last_queue_, queue);
    if (!last_queue || queue == Queue::kScript) return {};
    if (queue == Queue::kMicrotask || queue == Queue::kNextTick) {
      if (queue == last_queue || !step.remarks_before.empty()) return {};
      if (last_queue == Queue::kNextTick) return say(kTicksAreDone);
      if (last_queue == Queue::kMicrotask) return say(kMicrotasksAreDone);
      return say(queue == Queue::kMicrotask ? kStackEmptyMicrotasks : kStackEmptyTicks);
    }
    const TraceStep& before = trace_.steps[step_ - 1];
    if (holds(before, Queue::kMicrotask) || holds(before, Queue::kNextTick) || queue == last_queue) return {};
    return queue == Queue::kExit ? say(kLoopEnds) : say(kNoMicrotasks, say(phase_phrase(queue)));
  }

  [[nodiscard]] Text what_runs() const {
    const TraceId id = trace_.steps[step_].job;
    if (id == kNoId) return say(kRuntimeActs);
    const TracedJob& job = trace_.jobs[id];
    const Text name = names_.job_by_place(id);
    if (job.started_in != step_) return say(kGoesOn, name);
    if (job.role == JobRole::kScript) return say(kScriptRuns);
    const Text runs = job.queued_in == kNoId ? say(kRuns, name)
                                             : say(job.delay_ms ? kRunsAsSet : kRunsAsQueued, name, job.queued_in + 1);
    const Text effect = effect_of(id);
    return effect.empty() ? runs : say(kWithEffect, runs, effect);
  }

  // What a job does that the snippet does not show.
  [[nodiscard]] Text effect_of(TraceId id) const {
    const TracedJob& job = trace_.jobs[id];
    const bool is_await = job.api == "await";
    switch (job.role) {
      case JobRole::kResume: return is_rejected(job.promise) ? say(kAwaitThrows) : Text();
      case JobRole::kSubscribe: return say(is_await ? kWrapperSubscribes : kOuterSubscribes);
      case JobRole::kAdopt: return say(is_await ? kWrapperAdopts : kOuterAdopts);
      case JobRole::kPassThrough: return say(is_rejected(job.promise) ? kPassesRejection : kPassesValue);
      case JobRole::kRestoreResult: return say(kRestoresResult);
      case JobRole::kCombine: return say(kHearsOfInput);
      case JobRole::kIterate: return say(kUnwrapsValue);
      default: return {};
    }
  }

  // Newcomers expect these two kinds of function to be put off.
  void teach_stack(const TraceEvent& event, Passage& passage) {
    if (event.kind != EventKind::kPrinted) return;
    for (std::size_t at = 1; at < event.stack.size(); ++at) {
      const StackFrame::Kind kind = event.stack[at].kind;
      const Phrase* lesson = kind == StackFrame::Kind::kPromiseExecutor ? &kExecutorRunsAtOnce
                             : kind == StackFrame::Kind::kAsyncFunction ? &kAsyncRunsAtOnce
                                                                        : nullptr;
      if (lesson != nullptr && is_new(*lesson)) passage.notes.push_back({nullptr, say(*lesson)});
    }
  }

  Text tell_event(const TraceEvent& event) {
    switch (event.kind) {
      case EventKind::kPrinted: {
        const Line& line = trace_.lines[event.subject];
        return say(line.stream == Stream::kRuntime ? kReports : kPrints, quote(line.text, kWidestPrintedLine));
      }
      case EventKind::kWaits: return tell_wait(event.subject);
      case EventKind::kQueued: return tell_queued(event);
      case EventKind::kCancelled: return say(kCancelled, names_.job_by_place(event.subject));
      case EventKind::kSettled: return tell_settled(event);
      case EventKind::kRemark: {
        const bool is_first = remarks_made_.insert(event.subject).second;
        return is_first ? trace_.remarks[event.subject] : Text();
      }
    }
    return {};
  }

  [[nodiscard]] Text tell_wait(TraceId id) const {
    const TracedJob& job = trace_.jobs[id];
    if (job.role == JobRole::kResume) {
      return is_wrapper_of(job) ? say(kAwaitPausesForWrapper, names_.paused_function(id))
                                : say(kAwaitPauses, names_.paused_function(id), names_.promise(job.promise));
    }
    if (job.role == JobRole::kInternal) return {};
    if (job.role == JobRole::kCombine) return say(kWatches, names_.combinator(id), names_.promise(job.promise));
    // That a handler will be skipped is not known yet.
    const Text name = job.role == JobRole::kPassThrough ? say(kHandler, job.api) : names_.job(id);
    return say(kWaitsFor, name, names_.promise(job.promise));
  }

  [[nodiscard]] bool is_wrapper_of(const TracedJob& await) const {
    return await.promise != kNoId && trace_.promises[await.promise].made_at == await.made_at;
  }

  [[nodiscard]] Text tell_release(const TraceEvent& event, TraceId promise, const Text& joins) const {
    const StackFrame* frame = event.stack.empty() ? nullptr : &event.stack.back();
    if (promise != kNoId && frame != nullptr && frame->kind == StackFrame::Kind::kAsyncFunction &&
        !frame->name.empty() && trace_.promises[promise].async_function == frame->name) {
      return say(is_rejected(promise) ? kAsyncThrows : kAsyncReturns, frame_name(*frame), joins);
    }
    const TraceId running = trace_.job_in(step_);
    const TracedJob* handler = running != kNoId ? &trace_.jobs[running] : nullptr;
    // Nothing in the snippet shows that the end of a handler settles a promise.
    if (promise != kNoId && handler != nullptr && handler->role == JobRole::kCallback && handler->promise != kNoId &&
        handler->made_at == trace_.promises[promise].made_at && handler->made_in == trace_.promises[promise].made_in) {
      return say(is_rejected(promise) ? kThrowRejects : kReturnFulfils, handler->api, joins);
    }
    return say(is_rejected(promise) ? kIsRejectedSo : kIsFulfilledSo, names_.promise(promise), joins);
  }

  [[nodiscard]] Text tell_queued(const TraceEvent& event) const {
    const TraceId id = event.subject;
    const TracedJob& job = trace_.jobs[id];
    const Text name = names_.job(id);
    Text joins = say(kJoins, name, queue_noun(job.queue));
    if (job.role == JobRole::kInternal) return joins;
    if (job.has_waited) return tell_release(event, job.promise, joins);
    switch (job.role) {
      case JobRole::kResume:
        return say(kAwaitIsReady, names_.paused_function(id), names_.with_output(id, say(kTheRest)));
      case JobRole::kCallThenable: return say(kResolvedWithThenable, joins);
      case JobRole::kSubscribe: return say(kFirstOfTwoJoins, say(names_.hidden_cost(id)));
      case JobRole::kAdopt: return say(kInnerHasSettled, joins);
      case JobRole::kRestoreResult: return say(kFinallyHasReturned, joins);
      default: break;
    }
    if (job.promise != kNoId) return say(is_rejected(job.promise) ? kAlreadyRejected : kAlreadyFulfilled, joins);
    if (job.delay_ms) return names_.with_output(id, say(kTimerSet, job.api, number_to_string(*job.delay_ms)));
    return job.queue == Queue::kPoll ? say(kWaitsForIo, name) : joins;
  }

  // A promise that releases a job is mentioned with that job. Of the others, only a rejection is news.
  [[nodiscard]] Text tell_settled(const TraceEvent& event) const {
    const bool is_news = is_rejected(event.subject) && !taken_up_.contains(event.subject);
    return is_news ? say(kRejectedAlone, names_.promise(event.subject)) : Text();
  }

  static constexpr std::size_t kWidestPrintedLine = 100;

  const Trace& trace_;
  Naming names_;
  TraceId step_ = 0;
  std::optional<Queue> last_queue_;
  std::set<const Phrase*> taught_;
  std::set<TraceId> remarks_made_;
  std::set<TraceId> taken_up_;  // Rejected promises that have released a job by the end of this step.
};

}  // namespace

std::vector<Passage> narrate(const Trace& trace, const SourceMap& sources) {
  Narrator narrator(trace, sources);
  std::vector<Passage> passages;
  passages.reserve(trace.steps.size());
  for (TraceId step = 0; step < trace.steps.size(); ++step) passages.push_back(narrator.tell_step(step));
  return passages;
}

}  // namespace loopcast
