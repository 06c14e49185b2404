#include "corpus/verdict.h"

#include <gmock/gmock.h>

namespace loopcast::corpus {
namespace {

using testing::StartsWith;

Order printing(const std::string& text, const std::string& end = "exit") { return {{{text, "stdout"}}, end}; }

bool accepts(const std::string& runtime, const Result& result, const Order& order) {
  return find_miss(runtime, {result}, {order}).empty();
}

TEST(CorpusVerdict, NeedsTheFirstOrderRecordedAndEveryResultPredicted) {
  const Result a{{"a"}, "ok", 1};
  const Result b{{"b"}, "ok", 1};
  EXPECT_EQ(find_miss("node20", {a}, {printing("a"), printing("b")}), "");
  EXPECT_THAT(find_miss("node20", {a}, {}), StartsWith("no order"));
  EXPECT_THAT(find_miss("node20", {a}, {printing("b"), printing("a")}), StartsWith("the first order"));
  EXPECT_THAT(find_miss("node20", {a, b}, {printing("a")}), StartsWith("a recorded order"));
}

TEST(CorpusVerdict, AFrequentOrderIsNotRare) {
  const std::vector<Order> orders{printing("a"), {{{"b", "stdout"}}, "exit", true}};
  EXPECT_EQ(find_miss("node20", {{{"a"}, "ok", 16}, {{"b"}, "ok", 4}}, orders), "");
  EXPECT_THAT(find_miss("node20", {{{"a"}, "ok", 15}, {{"b"}, "ok", 5}}, orders), StartsWith("a frequent order"));
}

TEST(CorpusVerdict, TheEndAgreesWithTheStatus) {
  EXPECT_TRUE(accepts("node20", {{"a"}, "uncaught"}, printing("a", "unhandled-rejection")));
  EXPECT_TRUE(accepts("node20", {{"a"}, "exit-code"}, printing("a")));
  EXPECT_TRUE(accepts("node20", {{}, "timeout"}, printing("a", "starved")));
  EXPECT_TRUE(accepts("chrome", {{"a"}, "uncaught"}, printing("a")));
  EXPECT_FALSE(accepts("node20", {{"a"}, "uncaught"}, printing("a")));
  EXPECT_FALSE(accepts("node20", {{"a"}, "ok"}, printing("a", "unsupported")));
  EXPECT_FALSE(accepts("node20", {{}, "timeout"}, printing("a")));
}

TEST(CorpusVerdict, ComparesWhatEachRecorderKeeps) {
  const Order order{{{"a\nb", "stdout"}, {"c", "stderr"}, {"d", "runtime"}}, "exit"};
  EXPECT_TRUE(accepts("node20", {{"a", "b"}, "ok"}, order));
  EXPECT_TRUE(accepts("firefox", {{"a\nb", "c"}, "ok"}, order));
}

TEST(CorpusVerdict, ObjectsAndUnknownsAreWildcards) {
  EXPECT_TRUE(accepts("chrome", {{"\uFFFC and \uFFFC!"}, "ok"}, printing("[1] and {}!")));
  EXPECT_FALSE(accepts("chrome", {{"got \uFFFC"}, "ok"}, printing("got ")));
  EXPECT_TRUE(accepts("node20", {{"took 12 ms"}, "ok"}, printing("took ⟨Date.now()⟩ ms")));
  EXPECT_FALSE(accepts("node20", {{"took 12 s"}, "ok"}, printing("took ⟨Date.now()⟩ ms")));
  EXPECT_FALSE(accepts("node20", {{"12"}, "ok"}, printing("⟨Date.now()⟩")));
}

}  // namespace
}  // namespace loopcast::corpus
