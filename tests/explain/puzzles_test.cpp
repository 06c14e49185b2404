#include <gmock/gmock.h>

#include <set>

#include "explain/analysis.h"
#include "explain/puzzles/generator.h"
#include "explain/puzzles/quiz.h"
#include "explain/wording.h"

namespace loopcast {
namespace {

using testing::ElementsAre;

Prediction predicted(const std::string& code, std::string_view runtime, Search search = Search::kAllOrders) {
  SourceMap sources;
  Analysis analysis(sources, find_snippets(sources.add("a.js", code)).front(), "a.js");
  return analysis.answer(*find_profile(runtime), search).prediction;
}

TEST(Generator, GivesDifferentProgramsThatEnd) {
  std::set<std::string> programs;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const std::string code = generate_program({.seed = seed}).code;
    const Prediction prediction = predicted(code, "node26", Search::kFirstOrder);
    ASSERT_TRUE(prediction.complete) << code;
    EXPECT_THAT(prediction.orders.at(0).end, testing::AnyOf(End::kExit, End::kUnhandledRejection, End::kUncaught));
    programs.insert(code);
  }
  EXPECT_EQ(programs.size(), 100U);
}

TEST(Generator, DroppingAStatementOnlyRemovesLines) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Generated whole = generate_program({.seed = seed});
    for (std::size_t statement = 0; statement < whole.statements; ++statement) {
      const std::string less = generate_program({.seed = seed, .dropped = {statement}}).code;
      EXPECT_LT(less.size(), whole.code.size());
      EXPECT_TRUE(testing::Value(split(less, '\n'), testing::IsSubsetOf(split(whole.code, '\n')))) << less;
    }
  }
}

TEST(Generator, SteadyProgramsHaveOneOrderHoweverLongTheStalls) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const std::string code = generate_program({.seed = seed, .is_steady = true}).code;
    SourceMap sources;
    const Settings settings{.predict = {.run = {.envelope = {.stalls = 4, .stall_ms = 1000}}}};
    Analysis analysis(sources, find_snippets(sources.add("a.js", code)).front(), "a.js", settings);
    EXPECT_EQ(analysis.answer(*find_profile("node20")).prediction.orders.size(), 1U) << code;
  }
}

TEST(Quiz, HasAPuzzleWithOneOrderForEachSeedAndLevel) {
  for (int level = 1; level <= 3; ++level) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const std::string code = generate_puzzle(seed, level).value_or("");
      ASSERT_NE(code, "");
      EXPECT_EQ(predicted(code, "node22").orders.size(), 1U) << code;
    }
  }
}

TEST(Quiz, HidesCommentsAndKeepsColumns) {
  EXPECT_THAT(lines_to_show({.text = "/* 2 */ f('// a'); // 1\r\n// b\r\ng();\r\n// a, b\r\n"}),
              ElementsAre("        f('// a');", "", "g();"));
}

}  // namespace
}  // namespace loopcast
