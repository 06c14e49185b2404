#include "cli/flags.h"
#include "cli/session.h"
#include "explain/json/results.h"
#include "explain/puzzles/generator.h"
#include "source/messages/puzzles.h"

namespace loopcast::cli {
namespace {

namespace words = messages::puzzles;
using enum Flag::Takes;

constexpr std::uint64_t kMostPrograms = 100'000;

constexpr Flag kSeed{"--seed", kNumber, "N", words::kSeedHelp};
constexpr Flag kLevel{"--level", kChoice, "1|2|3|4|5", words::kLevelHelp};
constexpr Flag kCount{"--count", kNumber, "N", words::kCountHelp};
constexpr Flag kSteady{"--steady", kNothing, "", words::kSteadyHelp};
constexpr Flag kDrop{"--drop", kNumber, "N", words::kDropHelp};
constexpr std::array kFlags = {&kSeed, &kLevel, &kCount, &kSteady, &kDrop};

void run(Session& session) {
  const Arguments& arguments = session.arguments();
  if (!arguments.operands().empty() || arguments.has(flags::kEval)) return session.refuse(say(words::kTakesNoSnippet));
  const std::uint64_t count = arguments.number(kCount).value_or(1);
  if (count > kMostPrograms) return session.refuse(say(words::kTooManyPrograms, kMostPrograms));

  Recipe recipe{.seed = arguments.number(kSeed).value_or(1),
                .level = static_cast<int>(arguments.number(kLevel).value_or(kHighestLevel)),
                .is_steady = arguments.has(kSteady)};
  for (const std::string& number : arguments.all(kDrop)) recipe.dropped.push_back(std::stoull(number));
  for (std::uint64_t made = 0; made < count; ++made, ++recipe.seed) {
    const Generated program = generate_program(recipe);
    if (session.wants_json()) {
      session.out().write_raw(generated_json(recipe, program));
    } else {
      session.out().write_raw(count == 1 ? program.code : "// " + std::to_string(recipe.seed) + "\n" + program.code);
    }
  }
}

}  // namespace

extern constexpr Command kGenerateCommand{"generate", "", words::kGenerateHelp, kFlags, run};

}  // namespace loopcast::cli
