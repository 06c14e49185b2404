// The search. Every run starts afresh and follows a log of choices, so no state of the machine is ever copied.

#include "explore/predict.h"

#include <algorithm>
#include <map>

#include "explore/orders.h"
#include "source/messages/timing.h"

namespace loopcast {
namespace {

namespace words = messages::timing;

// The budget of the search counts work, not time, so that an answer does not depend on the machine. A unit is a step.
constexpr std::uint64_t kWorkPerOrder = 250'000;
constexpr std::uint64_t kWorkPerRun = 3000;
constexpr std::uint64_t kWorkPerJob = 30;
constexpr std::size_t kMaxBranchesPerRun = 4096;
constexpr std::size_t kStallsPerRepeat = 2;
constexpr std::size_t kStallsOnRepeats = 48;  // In all. The likeliest runs come first.

Outcome run_once(const RunSetup& setup) {
  return setup.profile.host == HostKind::kBrowser ? run_in_browser(setup) : run_on_node(setup);
}

// Orders that need more than one stall are outside what `complete` promises.
bool is_promised(const Path& path) { return path.stalls <= 1; }

class Search {
 public:
  Search(Subject& subject, const Profile& profile, const PredictOptions& options)
      : subject_(subject), profile_(profile), options_(options) {}

  Prediction run() {
    follow({});
    while (!paths_.empty() && !is_cut_short_) {
      if (has_budget_left()) {
        follow(take_path());
      } else {
        cut_short(paths_.begin()->second,
                  prediction_.runs == 1 ? say(words::kTooManyRaces) : say(words::kTooManyRuns, prediction_.runs));
      }
    }
    if (has_untried_races_ && !has_hit_budget_) report_limit(say(words::kTooManyRaces), {});
    prediction_.orders = orders_.take();
    if (has_hit_budget_) {
      for (const Diagnostic& note : describe_common_ground(prediction_.orders)) add(note);
    }
    return std::move(prediction_);
  }

 private:
  [[nodiscard]] bool is_limited() const { return options_.max_orders != 0; }

  // A search that cannot be complete any more is not worth all of its budget.
  [[nodiscard]] bool has_budget_left() const {
    const bool may_complete =
        !has_untried_races_ && (work_ + promised_paths_ * least_work_of_run_) / kWorkPerOrder < options_.max_orders;
    const std::size_t reduced = std::max(options_.max_orders / 8, std::min<std::size_t>(options_.max_orders, 8));
    return !is_limited() || work_ / kWorkPerOrder < (may_complete ? options_.max_orders : reduced);
  }

  void add_path(Path path) {
    promised_paths_ += is_promised(path) ? 1 : 0;
    paths_.emplace(std::pair(path.stalls, -path.share), std::move(path));
  }

  Path take_path() {
    Path path = std::move(paths_.extract(paths_.begin()).mapped());
    promised_paths_ -= is_promised(path) ? 1 : 0;
    return path;
  }

  void follow(const Path& path) {
    const std::size_t max_branches = is_limited() ? kMaxBranchesPerRun : SIZE_MAX;
    LogChooser chooser(path, subject_.sources(), options_.first_order_only ? 0 : max_branches, shortcuts_);
    Outcome outcome = run_once({subject_, profile_, options_.run, chooser});
    ++prediction_.runs;
    prediction_.steps += outcome.steps;
    const std::uint64_t work =
        kWorkPerRun + outcome.steps + outcome.clock_work + kWorkPerJob * (outcome.jobs + outcome.lines.size());
    work_ += work;
    least_work_of_run_ = std::min(least_work_of_run_, work);
    if (chooser.regrets_shortcut()) {
      shortcuts_ = Shortcuts::kRefuse;
      return follow(path);
    }

    const bool has_room = !is_limited() || orders_.size() < options_.max_orders;
    const bool is_whole = outcome.end != End::kLimit && outcome.end != End::kUnsupported && !outcome.has_assumed;
    prediction_.complete = prediction_.complete && is_whole;
    for (const Diagnostic& diagnostic : outcome.diagnostics) add(diagnostic);
    is_cut_short_ = options_.run.cancelled != nullptr && *options_.run.cancelled;
    const bool is_new = orders_.add(std::move(outcome), path, chooser, has_room);
    if (is_new && !has_room) cut_short(path, say(words::kTooManyOrders, orders_.size()));
    has_untried_races_ |= chooser.has_untried_races() && !options_.first_order_only && path.stalls == 0;
    add_branches(path, chooser, is_new);
  }

  // Stalls are tried all along the first run that prints each order. On the many that repeat it, they are tried only
  // just after the last turning, which they may carry further, and never as the last that the envelope allows.
  void add_branches(const Path& path, const LogChooser& chooser, bool is_new) {
    const std::uint32_t most_stalls = options_.run.envelope.stalls;
    std::size_t stalls_tried = 0;
    for (const LogChooser::Branch& branch : chooser.branches()) {
      if (branch.stalls > most_stalls) continue;
      if (branch.is_stall && !is_new) {
        const bool is_last = branch.stalls == most_stalls && branch.stalls > path.stalls;
        if (is_last || stalls_tried == kStallsPerRepeat || stalls_on_repeats_ == kStallsOnRepeats) continue;
        ++stalls_tried;
        ++stalls_on_repeats_;
      }
      Path next{chooser.log_before(branch.turning.choice), branch.stalls, branch.share};
      next.choices.push_back(branch.turning);
      add_path(std::move(next));
    }
  }

  void cut_short(const Path& next, Text why) {
    is_cut_short_ = true;
    if (is_promised(next)) report_limit(std::move(why), say(words::kRaiseMaxOrders));
  }

  void report_limit(Text why, Text help) {
    has_hit_budget_ = true;
    prediction_.complete = false;
    add({Severity::kWarning, "limit", std::move(why), {}, std::move(help)});
  }

  void add(const Diagnostic& diagnostic) {
    std::vector<Diagnostic>& all = prediction_.diagnostics;
    if (std::ranges::find(all, diagnostic) == all.end()) all.push_back(diagnostic);
  }

  Subject& subject_;
  const Profile& profile_;
  const PredictOptions& options_;
  Prediction prediction_;
  Orders orders_;
  std::multimap<std::pair<std::uint32_t, float>, Path> paths_;  // Fewest stalls first, then most likely.
  Shortcuts shortcuts_ = Shortcuts::kTake;
  std::size_t promised_paths_ = 0;
  std::uint64_t work_ = 0;
  std::uint64_t least_work_of_run_ = UINT64_MAX;
  std::size_t stalls_on_repeats_ = 0;
  bool is_cut_short_ = false;
  bool has_hit_budget_ = false;
  bool has_untried_races_ = false;
};

}  // namespace

Prediction predict(Subject& subject, const Profile& profile, const PredictOptions& options) {
  const bool is_browser = profile.host == HostKind::kBrowser;
  if (subject.form() != Subject::Form::kPage) {
    const Compiled& compiled = subject.compiled(is_browser ? Goal::kScript : Goal::kCommonJs);
    if (compiled.error) return {.complete = false, .diagnostics = {*compiled.error}};
  } else if (!is_browser) {
    const Diagnostic refusal{Severity::kError, "unsupported", say(words::kPageNeedsBrowser, profile.name)};
    return {.complete = false, .diagnostics = {refusal}};
  }
  return Search(subject, profile, options).run();
}

Outcome replay(Subject& subject, const Profile& profile, const RunOptions& options, const ChoiceLog& choices,
               Listener& listener) {
  const Path path{choices};
  LogChooser chooser(path, subject.sources(), 0);
  return run_once({subject, profile, options, chooser, &listener});
}

}  // namespace loopcast
