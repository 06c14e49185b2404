#include "explain/trace.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "machine/interpreter.h"
#include "machine/listener.h"
#include "machine/promise.h"
#include "machine/vm.h"
#include "source/ascii.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

using EventKind = TraceEvent::Kind;

constexpr std::size_t kMostFrames = 8;
constexpr std::size_t kMostJobsListed = 8;

JobRole role_of(const Job& job) {
  const JobKind* kind = &job.job_kind();
  const bool has_callback = !job.callback().is_undefined();
  if (kind->queue == Queue::kScript) return JobRole::kScript;
  if (kind == &jobs::kAwait) return JobRole::kResume;
  if (kind == &jobs::kCallThenable || kind == &jobs::kAwaitCallThenable) {
    return has_callback ? JobRole::kCallThenable : JobRole::kSubscribe;
  }
  if (kind == &jobs::kAdoptResult || kind == &jobs::kAwaitAdoptResult) return JobRole::kAdopt;
  if (kind == &jobs::kFinallyPassOn) return JobRole::kRestoreResult;
  if (kind == &jobs::kCombine) return JobRole::kCombine;
  if (kind == &jobs::kAsyncIteration) return JobRole::kIterate;
  const bool is_internal =
      kind->queue == Queue::kMicrotask && job.made_at() == 0 && job.callback().as<Closure>() == nullptr;
  return is_internal ? JobRole::kInternal : JobRole::kCallback;
}

bool is_handler(const Job& job) {
  const JobKind* kind = &job.job_kind();
  return kind == &jobs::kThen || kind == &jobs::kCatch || kind == &jobs::kFinally;
}

// Whether an async function is making the promise that it will return.
bool is_making_own_promise(const Frame& frame) {
  const Code& code = frame.code();
  if (!code.is_async) return false;
  const auto making = std::ranges::find(code.instructions, Opcode::kNewPromise, &Instruction::op);
  return making != code.instructions.end() && code.sites[making - code.instructions.begin()].span == frame.site().span;
}

class Recorder final : public Listener {
 public:
  Recorder(Trace& trace, const SourceMap& sources) : trace_(trace), sources_(sources) {}

  void run_started(const Vm& vm) override { vm_ = &vm; }

  void job_waits(const Job& job, const Promise& promise) override {
    if (is_full()) return;
    const TraceId id = waiting_[&job] = add_job(job);
    trace_.jobs[id].promise = id_of(&promise);
    trace_.jobs[id].has_waited = true;
    add_event(EventKind::kWaits, id);
  }

  void job_queued(const Job& job, const Promise* cause) override {
    if (is_full()) return;
    job_cancelled(job);  // A timer that is refreshed leaves its old place.
    // A job that died waiting may have had this address, so its promise has to match too.
    TraceId id = take(waiting_, job);
    if (id == kNoId || trace_.jobs[id].promise != id_of(cause)) id = add_job(job);
    TracedJob& traced = trace_.jobs[id];
    if (is_handler(job) && job.callback().is_undefined()) traced.role = JobRole::kPassThrough;
    traced.promise = id_of(cause);
    traced.ticket = tickets_++;
    traced.queued_in = current_step();
    traced.queued_at = add_event(EventKind::kQueued, id);
    queued_[&job] = id;
  }

  void job_cancelled(const Job& job) override {
    const TraceId id = is_full() ? kNoId : take(queued_, job);
    if (id == kNoId) return;
    trace_.jobs[id].is_cancelled = true;
    add_event(EventKind::kCancelled, id);
  }

  void job_started(const Job& job) override {
    if (is_full()) return;
    TraceId id = take(queued_, job);
    const bool was_queued = id != kNoId;
    if (!was_queued) id = trace_.jobs.size();
    running_.push_back(id);
    step_ = kNoId;
    current_step();
    if (!was_queued) trace_.jobs[add_job(job)].made_in = kNoId;
    trace_.jobs[id].started_in = step_;
  }

  void job_finished(const Job& /*job*/) override {
    if (trace_.is_cut_short) return;
    running_.pop_back();
    step_ = kNoId;
  }

  void promise_made(const Promise& promise) override {
    if (is_full()) return;
    TracedPromise traced{.made_at = vm_->current_site().focus, .made_in = current_step()};
    traced.made_after = trace_.steps.back().events.size();
    if (!stack().empty() && is_making_own_promise(stack().back()))
      traced.async_function = to_utf8(stack().back().code().name);
    promises_[&promise] = trace_.promises.size();
    trace_.promises.push_back(std::move(traced));
    ++events_;
  }

  void promise_settled(const Promise& promise) override {
    const TraceId id = is_full() ? kNoId : id_of(&promise);
    if (id == kNoId) return;
    using enum TracedPromise::State;
    trace_.promises[id].state = promise.state() == Promise::State::kRejected ? kRejected : kFulfilled;
    trace_.promises[id].settled_in = current_step();
    trace_.promises[id].settled_after = trace_.steps.back().events.size();
    add_event(EventKind::kSettled, id);
  }

  void printed(std::size_t line) override {
    if (is_full()) return;
    trace_.step_of_line.push_back(current_step());
    if (!running_.empty()) trace_.jobs[running_.back()].lines.push_back(line);
    add_event(EventKind::kPrinted, line);
  }

  void phase_entered(Queue phase, double clock_ms) override {
    phase_ = phase;
    clock_ms_ = clock_ms;
  }

  void remarked(const Text& remark) override {
    if (is_full()) return;
    const TraceId id = remark_ids_.try_emplace(remark.en, trace_.remarks.size()).first->second;
    if (id == trace_.remarks.size()) trace_.remarks.push_back(remark);
    if (!vm_->stack_is_empty()) {
      add_event(EventKind::kRemark, id);
    } else if (std::find(remarks_.begin(), remarks_.end(), id) == remarks_.end()) {
      remarks_.push_back(id);
    }
  }

 private:
  using JobIds = std::unordered_map<const Job*, TraceId>;

  [[nodiscard]] std::span<const Frame> stack() const { return vm_->interpreter().frames(); }

  bool is_full() {
    if (events_ >= trace_.limits.events || (step_ == kNoId && trace_.steps.size() >= trace_.limits.steps)) {
      trace_.is_cut_short = true;
    }
    return trace_.is_cut_short;
  }

  static TraceId take(JobIds& ids, const Job& job) {
    const auto entry = ids.extract(&job);
    return entry.empty() ? kNoId : entry.mapped();
  }

  TraceId id_of(const Promise* promise) const {
    const auto found = promises_.find(promise);
    return found != promises_.end() ? found->second : kNoId;
  }

  // After a job has finished, a step begins only when something happens.
  TraceId current_step() {
    if (step_ != kNoId) return step_;
    trace_.steps.push_back({.job = running_.empty() ? kNoId : running_.back(),
                            .phase = phase_,
                            .clock_ms = clock_ms_,
                            .remarks_before = std::exchange(remarks_, {})});
    return step_ = trace_.steps.size() - 1;
  }

  TraceId add_job(const Job& job) {
    TracedJob traced{.role = role_of(job),
                     .queue = job.job_kind().queue,
                     .api = job.job_kind().api,
                     .made_at = job.made_at(),
                     .delay_ms = job.delay_ms(),
                     .made_in = current_step()};
    if (traced.role == JobRole::kResume && !vm_->stack_is_empty()) {
      const Code& code = stack().back().code();
      traced.function = to_utf8(code.name);
      traced.resumes_module = code.source.empty();
    }
    trace_.jobs.push_back(std::move(traced));
    return trace_.jobs.size() - 1;
  }

  StackFrame::Kind kind_of(std::size_t index) const {
    using enum StackFrame::Kind;
    if (index == 0 && !running_.empty() && trace_.jobs[running_.back()].role == JobRole::kScript) return kScript;
    const std::string_view caller = index > 0 ? sources_.text(stack()[index - 1].site().span) : "";
    if (caller.starts_with("new Promise") && trim_ascii(caller.substr(11)).starts_with('(')) return kPromiseExecutor;
    const Code& code = stack()[index].code();
    return code.is_async && !code.is_generator ? kAsyncFunction : kFunction;
  }

  // Gives the place where it happened.
  Offset add_event(EventKind kind, TraceId subject) {
    const Site site = vm_->current_site();
    const std::size_t depth = stack().size();
    TraceEvent event{kind, subject, kind == EventKind::kPrinted ? site.span.begin : site.focus, {}, depth};
    for (std::size_t at = depth - std::min(depth, kMostFrames); at < depth; ++at) {
      event.stack.push_back({kind_of(at), to_utf8(stack()[at].code().name), stack()[at].site().focus});
    }
    ++events_;
    const TraceId step = current_step();
    return trace_.steps[step].events.emplace_back(std::move(event)).at;
  }

  Trace& trace_;
  const SourceMap& sources_;
  const Vm* vm_ = nullptr;
  JobIds waiting_;
  JobIds queued_;
  std::unordered_map<const Promise*, TraceId> promises_;
  std::unordered_map<std::string, TraceId> remark_ids_;
  std::vector<TraceId> running_;
  std::vector<TraceId> remarks_;  // For the next step.
  TraceId step_ = kNoId;
  Queue phase_ = Queue::kScript;
  double clock_ms_ = 0;
  std::uint32_t tickets_ = 0;
  std::size_t events_ = 0;
};

// Works out what the queues hold after each step. It needs the whole run, since timers do not run as they were set.
class QueueLedger {
 public:
  explicit QueueLedger(Trace& trace) : trace_(trace) {}

  void fill_in(TraceStep& step) {
    if (step.job != kNoId) queue_of(step.job).erase(entry(step.job));
    for (const TraceEvent& event : step.events) apply(event);
    for (const auto& [queue, jobs] : queues_) add_contents(step, queue, jobs);
    add_contents(step, std::nullopt, waiting_);
  }

 private:
  using Entry = std::tuple<TraceId, std::uint32_t, TraceId>;
  using Jobs = std::set<Entry>;

  [[nodiscard]] Entry entry(TraceId id) const { return {trace_.jobs[id].started_in, trace_.jobs[id].ticket, id}; }
  Jobs& queue_of(TraceId id) { return queues_[trace_.jobs[id].queue]; }

  void apply(const TraceEvent& event) {
    if (event.kind == EventKind::kWaits && trace_.jobs[event.subject].role != JobRole::kInternal) {
      waiting_.insert(entry(event.subject));
    }
    if (event.kind == EventKind::kCancelled) queue_of(event.subject).erase(entry(event.subject));
    if (event.kind != EventKind::kQueued) return;
    waiting_.erase(entry(event.subject));
    Jobs& queue = queue_of(event.subject);
    const auto place = queue.insert(entry(event.subject)).first;
    if (place != queue.begin()) trace_.jobs[event.subject].behind = std::get<2>(*std::prev(place));
  }

  static void add_contents(TraceStep& step, std::optional<Queue> queue, const Jobs& jobs) {
    if (jobs.empty()) return;
    QueueContents& contents = step.queues.emplace_back(QueueContents{queue, jobs.size()});
    for (auto job = jobs.begin(); job != jobs.end() && contents.first_jobs.size() < kMostJobsListed; ++job) {
      contents.first_jobs.push_back(std::get<2>(*job));
    }
  }

  Trace& trace_;
  std::map<Queue, Jobs> queues_;
  Jobs waiting_;
};

void number_promises(std::vector<TracedPromise>& promises) {
  std::map<Offset, std::uint32_t> counts;
  for (TracedPromise& promise : promises) promise.ordinal = ++counts[promise.made_at];
  for (TracedPromise& promise : promises) {
    if (counts[promise.made_at] == 1) promise.ordinal = 0;
  }
}

Trace record(Analysis& analysis, const Answer& answer, const Order& order, TraceLimits limits) {
  Trace trace{.limits = limits};
  Recorder recorder(trace, analysis.sources());
  trace.lines = analysis.replay(answer, order, recorder).lines;
  return trace;
}

}  // namespace

Trace trace_order(Analysis& analysis, const Answer& answer, const Order& order, TraceLimits limits) {
  // A run that met a limit took long, and its start mostly holds all that there is to tell.
  const bool tries_start = order.end == End::kLimit && answer.prediction.steps > kBriefSteps && !answer.is_brief;
  const Answer brief{.profile = answer.profile, .is_brief = true};
  Trace trace = record(analysis, tries_start ? brief : answer, order, limits);
  if (tries_start && trace.lines.size() < order.lines.size()) {
    if (!trace.is_cut_short) trace = record(analysis, answer, order, limits);
    trace.lines = order.lines;
  }
  number_promises(trace.promises);
  QueueLedger ledger(trace);
  for (TraceStep& step : trace.steps) ledger.fill_in(step);
  return trace;
}

}  // namespace loopcast
