#include "explain/answers/judge.h"

#include <algorithm>
#include <array>
#include <deque>

#include "explain/answers/comparison.h"
#include "explain/causes.h"
#include "explain/compare.h"
#include "explain/orders.h"
#include "explain/runtimes.h"
#include "explain/wording.h"
#include "source/ascii.h"
#include "source/messages/check.h"

namespace loopcast {
namespace {

using namespace messages::check;
using Fit = Comparison::Fit;
using Obstacle = Judgement::Obstacle;
using Trust = StatedAnswer::Trust;
using Verdict = Judgement::Verdict;

// Reading an answer takes time in proportion to the output, for each order and runtime.
constexpr std::size_t kMostLines = 5000;

bool has_code(const Prediction& prediction, std::string_view code) {
  return std::any_of(prediction.diagnostics.begin(), prediction.diagnostics.end(),
                     [&](const Diagnostic& diagnostic) { return diagnostic.code == code; });
}

bool is_usable(const Prediction& prediction) {
  return prediction.complete && !prediction.orders.empty() && prediction.orders[0].lines.size() <= kMostLines;
}

Span span_of(const StatedAnswer& answer) {
  if (answer.trust == Trust::kTyped) return {};
  if (answer.form == StatedAnswer::Form::kChoice) return {answer.key, answer.key + 1};
  return {answer.rows.front().begin, answer.rows.back().begin + static_cast<Offset>(answer.rows.back().text.size())};
}

Text quote_stated(std::string_view text) {
  const bool is_quoted =
      text.size() > 2 && (text[0] == '\'' || text[0] == '"') && text.find(text[0], 1) == text.size() - 1;
  return quote(is_quoted ? text.substr(1, text.size() - 2) : text);
}

Text describe_mistake(const Comparison& comparison) {
  const Mistake& mistake = comparison.mistake;
  if (!mistake.printed) return say(kExtraLine, quote_stated(mistake.stated.value_or("")));
  if (!mistake.stated) return say(kMissingLine, mistake.position, quote(*mistake.printed));
  if (comparison.is_value) return say(kOtherValue, quote(*mistake.printed), quote_stated(*mistake.stated));
  return say(kOtherLine, mistake.position, quote(*mistake.printed), quote_stated(*mistake.stated));
}

// One stated answer against every order of one runtime.
struct Trial {
  const Answer* answer = nullptr;
  Comparison closest;
  std::size_t order = 0;
  bool holds_always = false;  // In every order that is not rare.

  [[nodiscard]] bool matches() const { return closest.fit == Fit::kMatches && is_usable(answer->prediction); }
};

class Judge {
 public:
  Judge(Analysis& analysis, std::span<const Profile* const> runtimes)
      : analysis_(analysis), named_(runtimes), literals_(literals_of(analysis.snippet().text)) {}

  Judgement judge(const StatedAnswer& stated) {
    Trial trial = try_on(stated, named_.empty() ? analysis_.default_profile() : *named_[0]);
    Judgement judgement{.span = span_of(stated), .runtime = trial.answer->profile.name};
    const bool is_remark = trial.closest.fit == Fit::kUnrelated && stated.trust != Trust::kDoubtful;
    if (is_remark && is_usable(trial.answer->prediction)) return judgement;

    if (named_.size() > 1) {
      judgement.right_on = runtimes_that_match(stated, named_);
      const auto disagrees = [&](const Profile* runtime) { return !try_on(stated, *runtime).matches(); };
      const auto other = std::find_if(named_.begin(), named_.end(), disagrees);
      if (other != named_.end()) trial = try_on(stated, **other);
      judgement.runtime = trial.answer->profile.name;
    }
    if (trial.matches()) {
      accept(trial, judgement);
    } else if (!is_usable(trial.answer->prediction)) {
      if (stated.trust >= Trust::kLabelled || trial.closest.fit != Fit::kUnrelated)
        refuse(trial.answer->prediction, judgement);
    } else {
      dispute(stated, trial, judgement);
    }
    return judgement;
  }

 private:
  const Answer& answer_on(const Profile& profile) {
    const auto known = std::find_if(answers_.begin(), answers_.end(),
                                    [&](const Answer& answer) { return answer.profile.name == profile.name; });
    return known != answers_.end() ? *known : answers_.emplace_back(analysis_.answer(profile));
  }

  [[nodiscard]] Comparison compare(const StatedAnswer& stated, const Order& order) const {
    const Evidence evidence{order, literals_, analysis_.sources()};
    switch (stated.form) {
      case StatedAnswer::Form::kAnnotations: return compare_annotations(stated, evidence);
      case StatedAnswer::Form::kChoice: return compare_choice(stated, evidence);
      default: return compare_listing(stated, evidence);
    }
  }

  Trial try_on(const StatedAnswer& stated, const Profile& profile) {
    Trial trial{&answer_on(profile)};
    const std::vector<Order>& orders = trial.answer->prediction.orders;
    if (orders.empty() || orders[0].lines.size() > kMostLines) return {trial.answer, compare(stated, Order())};
    // A loose fit with one order outranks a mistake in another.
    const auto closeness = [](const Comparison& one) {
      return std::tuple(one.fit == Fit::kMatches, one.fit == Fit::kLoose, one.fit == Fit::kDiffers,
                        one.mistake.position);
    };
    trial.holds_always = true;
    for (std::size_t at = 0; at < orders.size() && !(trial.closest.fit == Fit::kMatches && orders[at].rare); ++at) {
      Comparison comparison = compare(stated, orders[at]);
      trial.holds_always = trial.holds_always && comparison.fit == Fit::kMatches;
      if (at > 0 && closeness(comparison) <= closeness(trial.closest)) continue;
      trial.closest = std::move(comparison);
      trial.order = at;
    }
    return trial;
  }

  std::vector<std::string_view> runtimes_that_match(const StatedAnswer& stated,
                                                    std::span<const Profile* const> runtimes) {
    std::vector<std::string_view> names;
    for (const Profile* runtime : runtimes) {
      const Trial trial = try_on(stated, *runtime);
      if (trial.matches() && !trial.answer->prediction.orders[trial.order].rare) names.push_back(runtime->name);
    }
    return names;
  }

  // An answer that fits loosely is mostly just prose, so it is not worth a run on every version.
  std::vector<std::string_view> other_runtimes_that_match(const StatedAnswer& stated, const Trial& trial) {
    const auto is_match = [&](std::string_view name) { return try_on(stated, *find_profile(name)).matches(); };
    if (trial.closest.fit != Fit::kDiffers && !is_match("chrome") && !is_match("node10")) return {};
    return runtimes_that_match(stated, all_runtimes());
  }

  static void accept(const Trial& trial, Judgement& judgement) {
    const std::vector<Order>& orders = trial.answer->prediction.orders;
    judgement.verdict = trial.holds_always ? Verdict::kRight : Verdict::kPossible;
    if (trial.holds_always) {
      if (trial.closest.is_partial) judgement.summary = say(kAsFarAsItGoes);
      if (orders.back().rare && !trial.closest.is_partial) judgement.reasons.push_back(sentence(say(kRareOthers)));
      return;
    }
    judgement.summary = say(kOrderOf, trial.order + 1, orders.size(), judgement.runtime);
    const Order& order = orders[trial.order];
    if (!order.when.empty()) judgement.reasons.push_back(sentence(say(kNeeds, order.when)));
    if (order.rare) judgement.reasons.push_back(sentence(say(kIsRare)));
  }

  static void decline(Judgement& judgement, Obstacle obstacle, const Phrase& summary) {
    judgement.verdict = Verdict::kNotJudged;
    judgement.obstacle = obstacle;
    judgement.summary = say(summary);
  }

  void add_diagnostics(const Prediction& prediction, Judgement& judgement) const {
    for (const Diagnostic& diagnostic : prediction.diagnostics) {
      if (diagnostic.code == "race") continue;
      const std::string place = place_of(analysis_.sources(), diagnostic.span.begin);
      judgement.reasons.push_back(
          sentence(place.empty() ? diagnostic.message : say(kAtPlace, diagnostic.message, place)));
    }
  }

  void refuse(const Prediction& prediction, Judgement& judgement) const {
    if (prediction.orders.empty() && !has_code(prediction, "unsupported")) {
      decline(judgement, Obstacle::kUnparsable, kDoesNotParse);
    } else {
      decline(judgement, Obstacle::kIncomplete, kIncomplete);
    }
    add_diagnostics(prediction, judgement);
  }

  // The error may be caught and printed, so the output tells more than the diagnostics do.
  static bool uses_other_code(const Prediction& prediction) {
    const std::vector<Line>& lines = prediction.orders[0].lines;
    return std::any_of(lines.begin(), lines.end(), [](const Line& line) {
      return contains_any(line.text, {" is not defined", "Cannot find module", "Cannot find package"});
    });
  }

  // An answer that quotes a browser's `window`, say, is no mistake about Node.
  bool may_hold_in_browser(const StatedAnswer& stated, const Trial& trial) {
    if (!named_.empty() || trial.closest.too_early != nullptr || analysis_.needed_host()) return false;
    const Trial there = try_on(stated, *find_profile("chrome"));
    return there.closest.fit == Fit::kLoose && is_usable(there.answer->prediction);
  }

  void dispute(const StatedAnswer& stated, const Trial& trial, Judgement& judgement) {
    const Prediction& prediction = trial.answer->prediction;
    const std::vector<std::string_view> elsewhere =
        named_.size() > 1 ? judgement.right_on : other_runtimes_that_match(stated, trial);
    judgement.right_on = elsewhere;
    if (!elsewhere.empty() && named_.size() != 1) {
      judgement.verdict = Verdict::kRightOnSome;
      judgement.summary = list_runtimes(elsewhere);
      if (trial.closest.fit == Fit::kDiffers) {
        judgement.reasons.push_back(sentence(say(kOnRuntime, judgement.runtime, describe_mistake(trial.closest))));
        explain_mistake(trial, judgement);
      }
    } else if (trial.closest.fit == Fit::kUnrelated) {
      return;
    } else if (uses_other_code(prediction) && !trial.closest.is_value && trial.closest.too_early == nullptr) {
      decline(judgement, Obstacle::kFragment, kUsesOtherCode);
      add_diagnostics(prediction, judgement);
    } else if (prediction.orders[0].lines.empty() && stated.trust != Trust::kTyped) {
      decline(judgement, Obstacle::kFragment, kPrintsNothing);
    } else if (trial.closest.fit == Fit::kLoose || may_hold_in_browser(stated, trial)) {
      decline(judgement, Obstacle::kParaphrase, kParaphrase);
      judgement.reasons.push_back(recall_output(prediction.orders[0].lines));
    } else {
      reject(trial, judgement);
    }
  }

  void reject(const Trial& trial, Judgement& judgement) {
    const std::size_t orders = trial.answer->prediction.orders.size();
    judgement.verdict = Verdict::kWrong;
    judgement.summary = describe_mistake(trial.closest);
    if (orders > 1 && !trial.closest.is_value) judgement.reasons.push_back(sentence(say(kNoneOfOrders, orders)));
    explain_mistake(trial, judgement);
    if (const char option = trial.closest.right_option) {
      judgement.reasons.push_back(sentence(say(kRightOption, std::string(1, option))));
    }
    if (!judgement.right_on.empty()) {
      judgement.reasons.push_back(sentence(say(kRightElsewhere, list_runtimes(judgement.right_on))));
    }
    if (orders > 1) return;
    judgement.fix = trial.closest.fix;
    std::stable_sort(judgement.fix.begin(), judgement.fix.end(),
                     [](const Edit& one, const Edit& other) { return one.span.begin < other.span.begin; });
  }

  void explain_mistake(const Trial& trial, Judgement& judgement) {
    const Comparison& comparison = trial.closest;
    const Order& order = trial.answer->prediction.orders[trial.order];
    judgement.mistake = comparison.mistake;
    if (!judgement.span.is_known()) judgement.mistake->span = {};
    for (const Line& line : order.lines) judgement.output.push_back(line.text);
    if (comparison.too_early != nullptr) {
      const Trace trace = trace_order(analysis_, *trial.answer, order);
      for (Text& cause :
           chain_of_causes(trace, analysis_.sources(), trial.answer->profile, comparison.printed - order.lines.data(),
                           comparison.too_early - order.lines.data())) {
        judgement.reasons.push_back(std::move(cause));
      }
    } else if (comparison.is_value) {
      return;
    } else if (comparison.printed != nullptr && comparison.mistake.stated) {
      judgement.reasons.push_back(
          sentence(say(kNotPrintedThere, quote_stated(*comparison.mistake.stated), quote(comparison.printed->text),
                       place_of(analysis_.sources(), comparison.printed->site.span.begin))));
    } else if (comparison.printed == nullptr) {
      if (Text ending = ending_of(order); !ending.empty()) judgement.reasons.push_back(std::move(ending));
      add_diagnostics(trial.answer->prediction, judgement);
    }
    judgement.reasons.push_back(recall_output(order.lines));
  }

  Analysis& analysis_;
  std::span<const Profile* const> named_;
  Lexicon literals_;
  std::deque<Answer> answers_;  // Each runtime is predicted once, however many answers there are.
};

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 6> kNames = {"right", "right-on-some", "possible",
                                                      "wrong", "no-answer",     "not-judged"};
  return kNames[static_cast<std::size_t>(verdict)];
}

std::string_view name_of(Obstacle obstacle) {
  constexpr std::array<std::string_view, 6> kNames = {"",           "unreadable", "unparsable",
                                                      "incomplete", "fragment",   "paraphrase"};
  return kNames[static_cast<std::size_t>(obstacle)];
}

Text headline_of(const Judgement& judgement) {
  constexpr std::array kVerdicts = {&kRight, &kRightOnSome, &kPossible, &kWrong, &kNoAnswer, &kNotJudged};
  const Text verdict = say(*kVerdicts[static_cast<std::size_t>(judgement.verdict)]);
  return judgement.summary.empty() ? verdict : say(kWithSummary, verdict, judgement.summary);
}

std::vector<Judgement> judge_answers(Analysis& analysis, std::span<const StatedAnswer> answers,
                                     std::span<const Profile* const> runtimes) {
  if (answers.empty()) return {};
  Judge judge(analysis, runtimes);
  std::vector<Judgement> judgements;
  for (const StatedAnswer& answer : answers) {
    Judgement judgement = judge.judge(answer);
    if (judgement.verdict != Verdict::kNoAnswer) judgements.push_back(std::move(judgement));
  }
  // Beside an answer that can be judged, prose that cannot is its explanation. Any other obstacle is said once.
  const auto is_judged = [](const Judgement& judgement) { return judgement.verdict != Verdict::kNotJudged; };
  if (std::any_of(judgements.begin(), judgements.end(), is_judged)) {
    std::erase_if(judgements, [](const Judgement& judgement) { return judgement.obstacle == Obstacle::kParaphrase; });
  }
  const auto repeats = [](const Judgement& one, const Judgement& next) {
    return one.obstacle != Obstacle::kNone && one.obstacle == next.obstacle;
  };
  judgements.erase(std::unique(judgements.begin(), judgements.end(), repeats), judgements.end());
  return judgements;
}

Judgement judge_typed_answer(Analysis& analysis, std::string_view text, std::span<const Profile* const> runtimes) {
  return trim_ascii(text).empty() ? Judgement() : Judge(analysis, runtimes).judge(typed_answer(text));
}

}  // namespace loopcast
