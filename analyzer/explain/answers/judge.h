#pragma once

// Whether a stated answer is what the snippet prints.

#include <span>
#include <string>
#include <vector>

#include "explain/analysis.h"
#include "explain/answers/stated.h"

namespace loopcast {

struct Edit {
  Span span;
  std::string text;
};

// The first place where an answer parts from the output.
struct Mistake {
  std::size_t position = 0;            // Which printed line, from 1.
  std::optional<std::string> stated;   // None if the answer stops too soon.
  std::optional<std::string> printed;  // None if the output does.
  Span span;                           // Of the stated text.
};

struct Judgement {
  enum class Verdict : std::uint8_t {
    kRight,
    kRightOnSome,  // Only on `right_on`.
    kPossible,     // One of several orders.
    kWrong,
    kNoAnswer,
    kNotJudged,
  };
  // Why it is not judged.
  enum class Obstacle : std::uint8_t { kNone, kUnreadable, kUnparsable, kIncomplete, kFragment, kParaphrase };

  Verdict verdict = Verdict::kNoAnswer;
  Obstacle obstacle = Obstacle::kNone;
  Span span;  // Of the answer. Unknown for a typed one.
  std::string_view runtime;
  std::vector<std::string_view> right_on;
  Text summary;               // A clause that goes after the verdict's name. May be empty.
  std::vector<Text> reasons;  // Sentences. For a wrong order, the chain of causes.
  std::optional<Mistake> mistake;
  std::vector<std::string> output;  // Of the closest order, for a wrong answer.
  // In file order. Empty unless the answer is wrong, one order is possible, and the author's form can hold it.
  std::vector<Edit> fix;
};

// As JSON has them: "right-on-some", "fragment".
std::string_view name_of(Judgement::Verdict verdict);
std::string_view name_of(Judgement::Obstacle obstacle);
// `wrong: line 2 of the output is "b", not "c"`
Text headline_of(const Judgement& judgement);

// A judgement for each of `answers` that turns out to be one. An answer has to hold on all of `runtimes`. Without any,
// it is put to the snippet's default runtime, and to the others only if that one disagrees.
std::vector<Judgement> judge_answers(Analysis& analysis, std::span<const StatedAnswer> answers,
                                     std::span<const Profile* const> runtimes = {});

// For what a user typed. The verdict is kNoAnswer only if that is blank.
Judgement judge_typed_answer(Analysis& analysis, std::string_view text, std::span<const Profile* const> runtimes = {});

}  // namespace loopcast
