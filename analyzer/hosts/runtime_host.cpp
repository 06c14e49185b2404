#include "hosts/runtime_host.h"

#include <algorithm>

#include "builtins/library.h"
#include "hosts/names/names.h"
#include "machine/listener.h"
#include "machine/unknown.h"
#include "source/ascii.h"
#include "source/messages/limits.h"
#include "source/messages/loop.h"

namespace loopcast {
namespace {

namespace words = messages::loop;

constexpr std::size_t kMostStarvedJobsNamed = 3;
constexpr std::size_t kEarlyLogs = 10;
constexpr std::int64_t kStepsPerLine = 60;
constexpr std::size_t kPrintedBytesPerStep = 4;
constexpr std::size_t kMemoryPerPrintedByte = 16;  // Results hold several copies of the log.

VmOptions vm_options(const RunSetup& setup, const ObjectSpec& global) {
  const RunOptions& options = setup.options;
  return {.intrinsics = intrinsic_spec,
          .global = &global,
          .quirks = setup.profile.engine,
          .budget = {options.max_steps, options.max_heap_bytes, options.cancelled},
          .listener = setup.listener,
          .stress_heap = options.stress_heap};
}

}  // namespace

RuntimeHost::RuntimeHost(const RunSetup& setup, const ObjectSpec& global)
    : setup_(setup),
      vm_(*this, setup.chooser, vm_options(setup, global)),
      clock_(vm_, setup.subject.sources(), setup.options.envelope) {}

Outcome RuntimeHost::run() {
  if (run_loop().is_abrupt()) settle_abort(vm_.aborted().value_or(Abort{}));
  outcome_.diagnostics.insert(outcome_.diagnostics.end(), vm_.reports().begin(), vm_.reports().end());
  outcome_.has_assumed = vm_.has_assumed();
  outcome_.steps = vm_.steps_spent();
  outcome_.jobs = vm_.jobs_started();
  outcome_.clock_work = clock_.work();
  if (setup_.listener != nullptr) outcome_.schedule = clock_.schedule();
  return std::move(outcome_);
}

void RuntimeHost::settle_abort(const Abort& abort) {
  if (!abort.diagnostic.message.empty()) outcome_.diagnostics.push_back(abort.diagnostic);
  switch (abort.reason) {
    case Abort::Reason::kUnsupported: outcome_.end = End::kUnsupported; break;
    case Abort::Reason::kLimit:
    case Abort::Reason::kCancelled: outcome_.end = End::kLimit; break;
    case Abort::Reason::kRepeats:
      outcome_.end = abort.loop_turns ? End::kEndless : End::kStarved;
      if (!abort.loop_turns) name_starved_jobs();
      break;
    case Abort::Reason::kExit: break;
  }
}

void RuntimeHost::name_starved_jobs() {
  std::vector<const Job*> starved = waiting_jobs();
  // When ticks or one job never yield, microtasks wait too. The latest are part of the cycle.
  for (const Job* job = vm_.microtasks().front(); job != nullptr; job = JobQueue::after(*job)) starved.push_back(job);
  const std::uint64_t period = vm_.aborted()->period;
  std::erase_if(starved, [&](const Job* job) {
    const Queue queue = job->job_kind().queue;
    const bool may_be_in_cycle = queue == Queue::kNextTick || queue == Queue::kMicrotask;
    return job->made_at() == 0 || (may_be_in_cycle && period != 0 && job->birth() + 2 * period >= vm_.jobs_started());
  });
  std::ranges::stable_sort(starved, {}, &Job::made_at);
  const auto share_a_place = [](const Job* a, const Job* b) { return a->made_at() == b->made_at(); };
  starved.erase(std::unique(starved.begin(), starved.end(), share_a_place), starved.end());
  starved.resize(std::min(starved.size(), kMostStarvedJobsNamed));
  for (const Job* job : starved) {
    const Span place{job->made_at(), job->made_at()};
    outcome_.diagnostics.push_back(
        {Severity::kWarning, "never-runs", say(words::kNeverRuns, job->job_kind().api), place});
  }
}

bool RuntimeHost::has_task_waiting_since(std::uint64_t job_number) const {
  return std::ranges::any_of(waiting_jobs(), [&](const Job* job) { return job->birth() < job_number; });
}

void RuntimeHost::point_out_suspended_awaits() {
  for (const Offset place : vm_.suspended_awaits()) {
    vm_.report({Severity::kWarning, "never-resumes", say(words::kNeverResumes), {place, place}});
  }
}

Abrupt RuntimeHost::end_run(End end, int exit_code) {
  outcome_.end = end;
  outcome_.exit_code = exit_code;
  return vm_.abort({.reason = Abort::Reason::kExit});
}

Completion<bool> RuntimeHost::run_job(Job* job) {
  const Queue queue = job->job_kind().queue;
  if (queue != Queue::kMicrotask && queue != Queue::kNextTick && queue != Queue::kScript) {
    const std::uint32_t bit = 1U << static_cast<unsigned>(queue);
    const bool is_warm = (std::exchange(warm_queues_, warm_queues_ | bit) & bit) != 0;
    if (!is_warm) clock_.spend(profile().costs.first_callback);
    clock_.spend(profile().costs.callback);
  }
  if (!vm_.run_job(job).is_abrupt()) return true;
  const RootScope scope(vm_);
  const Value exception = TRY(vm_.catch_exception());
  thrower_ = vm_.keep(job);
  const Completion<void> reported = report_exception(vm_.keep(exception), vm_.thrown_at());
  thrower_ = nullptr;
  TRY(reported);
  return false;
}

Completion<void> RuntimeHost::run_microtasks() {
  while (!vm_.microtasks().empty()) TRY(run_job(vm_.microtasks().pop()));
  return {};
}

void RuntimeHost::add_line(std::string text, Stream stream, const Site& site) {
  const Job* const job = vm_.current_job() != nullptr ? vm_.current_job() : thrower_;
  Line line{.text = std::move(text), .stream = stream, .site = site, .job_kind = &jobs::kScript};
  if (job != nullptr) {
    line.job_kind = &job->job_kind();
    line.job_made_at = job->made_at();
    line.delay_ms = job->delay_ms();
  }
  outcome_.lines.push_back(std::move(line));
  if (vm_.listener() != nullptr) vm_.listener()->printed(outcome_.lines.size() - 1);
}

Completion<void> RuntimeHost::append(Stream stream, std::string text, bool ends_line) {
  TRY(check_write());
  vm_.charge(std::max(kStepsPerLine, static_cast<std::int64_t>(text.size() / kPrintedBytesPerStep)));
  output_bytes_ += text.size() + 1;
  const std::size_t most_bytes = options().max_heap_bytes / kMemoryPerPrintedByte;
  if (most_bytes != 0 && output_bytes_ > most_bytes)
    return vm_.limit(say(messages::limits::kTooMuchText, most_bytes), lifted_by("--max-memory"));
  if (options().max_lines != 0 && outcome_.lines.size() >= options().max_lines)
    return vm_.limit(say(messages::limits::kTooManyLines, options().max_lines), lifted_by("--max-lines"));
  if (writes_ == 0) clock_.spend_on_first_use(profile().costs.first_log);
  if (++writes_ <= kEarlyLogs) clock_.spend(profile().costs.early_log);
  clock_.spend(profile().costs.log);

  std::optional<std::size_t>& open = open_lines_[stream == Stream::kStdout ? 0 : 1];
  if (open) {
    outcome_.lines[*open].text += text;
  } else {
    open = outcome_.lines.size();
    add_line(std::move(text), stream, vm_.current_site());
  }
  outcome_.lines[*open].ends_line = ends_line;
  if (ends_line) open.reset();
  return {};
}

Completion<void> RuntimeHost::print(Stream stream, std::string text) { return append(stream, std::move(text), true); }

Completion<void> RuntimeHost::write(Stream stream, std::string_view text) {
  if (text.empty()) return {};
  const bool ends_line = text.ends_with('\n');
  return append(stream, std::string(text.substr(0, text.size() - (ends_line ? 1 : 0))), ends_line);
}

void RuntimeHost::report(std::string text, const Site& site) {
  const bool is_of_undefined_name =
      undefined_name_ && site.focus >= undefined_name_->span.begin && site.focus <= undefined_name_->span.end;
  if (is_of_undefined_name) vm_.report(*std::exchange(undefined_name_, std::nullopt));
  add_line(std::move(text), Stream::kRuntime, site);
}

Completion<void> RuntimeHost::warn(std::string_view message) {
  report("Warning: " + std::string(message), vm_.current_site());
  return {};
}

Completion<void> RuntimeHost::check_syntax(const Program& program) {
  std::vector<FeatureUse> uses = program.features;
  if (program.goal == Goal::kModule) uses.push_back({SyntaxFeature::kModule, {}});
  for (const FeatureUse& use : uses) {
    if (!profile().missing_syntax.has(use.feature)) continue;
    vm_.report({Severity::kWarning, "missing-syntax", say(words::kMissingSyntax, profile().name), use.span});
    return vm_.throw_error(ErrorType::kSyntax, "Unexpected token");
  }
  return {};
}

NameStatus RuntimeHost::name_status(std::string_view owner, std::string_view name) const {
  // The lists leave out Node's undocumented methods, such as process._tickCallback.
  if (owner == "process" && is_one_of(name, "_tickCallback _getActiveHandles _getActiveRequests _rawDebug _exiting"))
    return NameStatus::kPresent;
  return recorded_name_status(profile().name, owner, name);
}

Completion<Value> RuntimeHost::read_undefined_global(Vm& vm, std::string_view name) {
  const Span place = vm.current_site().span;
  if (options().assume_defined) {
    vm.report({Severity::kNote, "assumed-defined", say(words::kAssumedDefined, name), place});
    return Unknown::make(vm, UnknownType::kAnything, std::string(name));
  }
  undefined_name_ = {Severity::kWarning, "undefined-name", say(words::kUndefinedName, name, profile().name), place,
                     help_for_undefined_name(name, profile())};
  return Value::empty();
}

void RuntimeHost::enter_phase(Queue phase) {
  if (vm_.listener() != nullptr) vm_.listener()->phase_entered(phase, clock_.usual_now_ms());
}

void RuntimeHost::tell_remark(const Text& remark) { vm_.listener()->remarked(remark); }

}  // namespace loopcast
