#include "explain/causes.h"

#include <algorithm>
#include <cmath>

#include "explain/naming.h"
#include "explain/orders.h"
#include "explain/wording.h"
#include "source/messages/why.h"
#include "source/number_text.h"

namespace loopcast {
namespace {

using namespace messages::why;
using Path = std::span<const TraceId>;  // Each job queued the next.

constexpr std::size_t kLongestChain = 12;
constexpr std::size_t kLongestPathListed = 8;

// Keeps asking why one job ran before another, until a rule answers. Each round moves to earlier jobs.
class ChainBuilder {
 public:
  ChainBuilder(const Trace& trace, const SourceMap& sources, const Profile& profile)
      : trace_(trace), names_(trace, sources), profile_(profile) {}

  std::vector<Text> build(std::size_t earlier_line, std::size_t later_line) {
    const Text earlier = quote(trace_.lines[earlier_line].text);
    const Text later = quote(trace_.lines[later_line].text);
    if (later_line >= trace_.step_of_line.size()) return {sentence(say(kBeyondTrace, later))};
    first_ = trace_.job_in(trace_.step_of_line[earlier_line]);
    second_ = trace_.job_in(trace_.step_of_line[later_line]);
    if (first_ == kNoId || second_ == kNoId) return {sentence(say(kFromRuntime, first_ == kNoId ? earlier : later))};
    if (first_ == second_) {
      add(kSameJob, names_.job_by_place(first_));
      add(kReachedFirst, names_.place(trace_.lines[earlier_line].site.span.begin),
          names_.place(trace_.lines[later_line].site.span.begin));
      return chain_;
    }
    add(kPrintedBy, earlier, names_.job_by_place(first_), later, names_.job_by_place(second_));
    ours_ = ancestry(first_);
    theirs_ = ancestry(second_);
    shared_ = std::ranges::mismatch(ours_, theirs_).in1 - ours_.begin();
    while (go_back()) continue;
    if (chain_.size() > kLongestChain) {
      const auto gap = chain_.erase(chain_.begin() + kLongestChain / 2, chain_.end() - kLongestChain / 3);
      chain_.insert(gap, sentence(say(kAndSoOn)));
    }
    return chain_;
  }

 private:
  template <typename... Arguments>
  void add(const Phrase& phrase, const Arguments&... arguments) {
    chain_.push_back(sentence(say(phrase, arguments...)));
  }
  // The last link. It gives false, for there is nothing more to ask.
  template <typename... Arguments>
  bool conclude(const Phrase& phrase, const Arguments&... arguments) {
    add(phrase, arguments...);
    return false;
  }

  [[nodiscard]] const TracedJob& job(TraceId id) const { return trace_.jobs[id]; }
  [[nodiscard]] Text name(TraceId id) const { return names_.job(id); }
  [[nodiscard]] Text label(TraceId id) const { return names_.label(id); }
  [[nodiscard]] TraceId parent(TraceId id) const { return trace_.job_in(job(id).queued_in); }

  [[nodiscard]] bool is_task(TraceId id) const {
    return job(id).queue != Queue::kMicrotask && job(id).queue != Queue::kNextTick;
  }
  [[nodiscard]] bool was_waiting(TraceId id) const { return job(id).queued_in < job(first_).started_in; }

  [[nodiscard]] std::vector<TraceId> ancestry(TraceId id) const {
    std::vector<TraceId> path;
    for (; id != kNoId; id = parent(id)) path.push_back(id);
    std::reverse(path.begin(), path.end());
    return path;
  }

  // True if it has moved on to another pair of jobs.
  bool go_back() {
    if (job(second_).started_in < job(first_).started_in) return conclude(kRunsInside, name(first_), name(second_));
    while (ours_.back() != first_) ours_.pop_back();
    while (theirs_.back() != second_) theirs_.pop_back();
    shared_ = std::min({shared_, ours_.size(), theirs_.size()});
    const Path ours = Path(ours_).subspan(shared_);
    const Path theirs = Path(theirs_).subspan(shared_);
    if (ours.empty()) return tell_descent(theirs);
    if (shared_ != 0 && tell_race_of_chains(ours_[shared_ - 1], ours, theirs)) return false;
    if (!is_task(first_) && is_task(second_)) return tell_drain();
    if (was_waiting(second_) || parent(second_) == kNoId) return tell_rule();

    const TraceId late = second_;
    do {
      second_ = parent(second_);
    } while (!was_waiting(second_) && parent(second_) != kNoId && (is_task(first_) || !is_task(second_)));
    add(kNotQueuedUntil, name(late), name(second_));
    return true;
  }

  // The second job owes its place in a queue to the first.
  bool tell_descent(Path path) {
    if (path.size() == 1) {
      const TracedJob& queued = job(second_);
      add(queued.has_waited                 ? kOnlyReleases
          : queued.role == JobRole::kResume ? kAwaitDefers
                                            : kOnlyQueues,
          name(first_), name(second_));
    } else {
      add(kOnlyLeadsTo, name(first_), list(path));
    }
    return conclude(kRunsToCompletion, name(first_));
  }

  [[nodiscard]] Text list(Path path) const {
    Text text = label(path[0]);
    for (std::size_t at = 1; at < path.size(); ++at) {
      const bool is_listed = at + 1 < kLongestPathListed || at + 1 == path.size();
      if (is_listed || at + 1 == kLongestPathListed)
        text = say(kThen, text, is_listed ? label(path[at]) : verbatim("…"));
    }
    return text;
  }

  // Chains of microtasks, or of ticks, that start from one job take turns, so their lengths decide.
  bool tell_race_of_chains(TraceId start, Path ours, Path theirs) {
    const Queue queue = job(first_).queue;
    const auto stays_in_queue = [&](Path path) {
      return std::all_of(path.rbegin(), path.rend(), [&](TraceId id) { return job(id).queue == queue; });
    };
    if (is_task(first_) || theirs.size() < 2) return false;
    const bool starts_first = job(ours[0]).ticket < job(theirs[0]).ticket;
    if (ours.size() > theirs.size() || (ours.size() == theirs.size() && !starts_first)) return false;
    if (!stays_in_queue(ours) || !stays_in_queue(theirs)) return false;

    add(ours.size() == 1 ? kOneJobAway : kJobsAway, name(start), name(first_), job_word(queue), ours.size(),
        list(ours));
    add(kOtherJobsAway, name(second_), theirs.size(), list(theirs));
    tell_hidden_cost(ours, theirs);
    if (ours.size() < theirs.size()) {
      add(kShorterChainWins, job_word(queue));
    } else {
      add(kEarlierChainWins, name(ours[0]), name(theirs[0]));
    }
    return true;
  }

  void tell_hidden_cost(Path ours, Path theirs) {
    std::vector<TraceId> path(ours.begin(), ours.end());
    path.insert(path.end(), theirs.begin(), theirs.end());
    std::vector<const Phrase*> told;
    for (const TraceId id : path) {
      if (job(id).role != JobRole::kSubscribe && job(id).role != JobRole::kAdopt) continue;
      const Phrase* cost = &names_.hidden_cost(id);
      if (std::find(told.begin(), told.end(), cost) != told.end()) continue;
      told.push_back(cost);
      add(*cost);
    }
  }

  // A tick or microtask against a task.
  bool tell_drain() {
    std::size_t depth = ours_.size();
    while (depth > shared_ && !is_task(ours_[depth - 1])) --depth;
    const TraceId task = depth > shared_ ? ours_[depth - 1] : kNoId;
    if (task == kNoId || job(task).role == JobRole::kScript)
      return conclude(kDrainsFirst, name(first_), queue_noun(job(first_).queue), profile_.name, name(second_));
    add(kDrainsAfter, name(first_), name(task), profile_.name, name(second_));
    first_ = task;
    return true;
  }

  // Both were ready or on their way when the first one started.
  bool tell_rule() {
    const Queue ours = job(first_).queue;
    const Queue theirs = job(second_).queue;
    if (ours == Queue::kScript)
      return conclude(theirs == Queue::kScript ? kScriptsInTurn : kRunsToCompletion, name(first_));
    if (theirs == Queue::kExit) return conclude(kExitComesLast, name(second_));
    if (ours == Queue::kTimer && theirs == Queue::kTimer) return tell_timers();
    if (ours == Queue::kPoll && theirs == Queue::kPoll) return conclude(kIoFinishesFirst, name(first_));
    const bool is_one_line = ours == theirs && (ours != Queue::kTask || job(first_).api == job(second_).api);
    if (is_one_line && was_waiting(second_) && job(first_).ticket < job(second_).ticket) {
      add(kSameQueue, name(first_), name(second_), queue_noun(ours));
      return tell_who_queued_first();
    }
    if (!is_task(second_)) return tell_priority();
    if (profile_.host == HostKind::kBrowser) {
      return conclude(theirs == Queue::kFrame ? kFrameComesLater : kBrowserPicks, profile_.name, name(first_),
                      name(second_));
    }
    return tell_phases();
  }

  bool tell_who_queued_first() {
    const TraceId ours = parent(first_);
    const TraceId theirs = parent(second_);
    if (ours == theirs || ours == kNoId || theirs == kNoId) {
      const std::string earlier = names_.place(job(first_).queued_at);
      const std::string later = names_.place(job(second_).queued_at);
      if (earlier == later || earlier.empty() || later.empty()) return conclude(kQueuedEarlier, name(first_));
      return conclude(kQueuedFirst, name(first_), earlier, later);
    }
    add(kQueuedBy, name(first_), name(ours), name(theirs));
    first_ = ours;
    second_ = theirs;
    return true;
  }

  // A tick or microtask had to wait. The host says why where that is a rule of its own.
  bool tell_priority() {
    const Queue queue = job(first_).queue;
    add(kDifferentQueues, name(second_), queue_noun(job(second_).queue), name(first_));
    if (queue == Queue::kNextTick) return conclude(kTicksFirst, profile_.name);
    for (TraceId step = job(first_).started_in; step > job(second_).queued_in; --step) {
      const auto& remarks = trace_.steps[step].remarks_before;
      if (remarks.empty()) continue;
      chain_.push_back(sentence(trace_.remarks[remarks.back()]));
      return false;
    }
    return conclude(queue == Queue::kMicrotask ? kMicrotasksGoOn : kNoDrainYet, profile_.name);
  }

  // Whether both were queued in one timers or poll phase.
  [[nodiscard]] bool are_set_before_check() const {
    if (job(first_).queued_in == kNoId || job(second_).queued_in == kNoId) return false;
    const TraceStep& ours = trace_.steps[job(first_).queued_in];
    const TraceStep& theirs = trace_.steps[job(second_).queued_in];
    return (ours.phase == Queue::kPoll || ours.phase == Queue::kTimer) && ours.phase == theirs.phase &&
           ours.clock_ms == theirs.clock_ms;
  }

  bool tell_phases() {
    add(kPhases, profile_.name);
    switch (job(second_).queue) {
      case Queue::kTimer:
        if (job(first_).queue == Queue::kImmediate && are_set_before_check()) {
          return conclude(kCheckComesNext, name(first_), name(second_));
        }
        return conclude(kTimerNotDue, name(second_), name(first_));
      case Queue::kPoll: return conclude(kIoNotDone, name(second_), name(first_));
      default:
        return conclude(job(first_).queue == Queue::kTimer ? kTimerIsDue : kPhaseComesFirst, name(first_),
                        name(second_));
    }
  }

  [[nodiscard]] double delay_of(TraceId id) const {
    const double written = job(id).delay_ms.value_or(0);
    const double least = profile_.host == HostKind::kNode ? 1 : 0;
    return written >= least && written <= INT32_MAX ? std::trunc(written) : least;
  }

  bool tell_timers() {
    if (!job(first_).delay_ms || !job(second_).delay_ms) return conclude(kTimerFirst, name(first_));
    const double ours = delay_of(first_);
    const double theirs = delay_of(second_);
    const bool was_set_first = job(first_).ticket < job(second_).ticket;
    if (ours == theirs && was_set_first) {
      const bool differ_as_written = job(first_).delay_ms != job(second_).delay_ms;
      add(differ_as_written ? kDelaysCountTheSame : kSameDelay, name(first_), name(second_), number_to_string(ours));
      return tell_who_queued_first();
    }
    add(kDelays, name(first_), number_to_string(*job(first_).delay_ms), name(second_),
        number_to_string(*job(second_).delay_ms));
    if (ours < theirs) return conclude(kShorterDelay);
    return conclude(was_set_first ? kSetEarlier : kTimerFirst, name(first_));
  }

  const Trace& trace_;
  Naming names_;
  const Profile& profile_;
  TraceId first_ = kNoId;
  TraceId second_ = kNoId;
  // From the script to each of the two, and how many jobs these have in common.
  std::vector<TraceId> ours_;
  std::vector<TraceId> theirs_;
  std::size_t shared_ = 0;
  std::vector<Text> chain_;
};

}  // namespace

std::vector<Text> chain_of_causes(const Trace& trace, const SourceMap& sources, const Profile& profile,
                                  std::size_t earlier_line, std::size_t later_line) {
  return ChainBuilder(trace, sources, profile).build(earlier_line, later_line);
}

}  // namespace loopcast
