#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "explain/causes.h"
#include "explain/compare.h"
#include "explain/orders.h"
#include "explain/story.h"
#include "explain/wording.h"

namespace loopcast {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Explained {
 public:
  explicit Explained(const std::string& code, const std::string& name = "snippet.js")
      : analysis_(sources_, find_snippets(sources_.add(name, code))[0], name) {}

  Analysis& analysis() { return analysis_; }
  Trace trace(const Answer& answer) { return trace_order(analysis_, answer, answer.prediction.orders.at(0)); }
  Trace trace(std::string_view runtime) { return trace(analysis_.answer(*find_profile(runtime))); }

 private:
  SourceMap sources_;
  Analysis analysis_;
};

TEST(Wording, ShowsWhatATerminalWouldObey) {
  EXPECT_EQ(visible("a\x1b[0m\r\n\xC2\x9B\xE2\x80\xAE好\xFF"), "a\\x1b[0m\\r\\n\\x9b\\u202e好\xEF\xBF\xBD");
}

TEST(Wording, ShortensByColumns) {
  EXPECT_EQ(shorten("abcd", 4), "abcd");
  EXPECT_EQ(shorten("abcde", 4), "abc…");
  EXPECT_EQ(shorten("一二三", 4), "一…");
  EXPECT_EQ(shorten("a\nb", 4), "a…");
}

TEST(Wording, SetsLatinWordsOffInChinese) {
  constexpr Phrase kRuns{"runs {0} now", "执行{0}了"};
  EXPECT_EQ(say(kRuns, "then").zh, "执行 then 了");
  EXPECT_EQ(say(kRuns, "回调").zh, "执行回调了");
}

TEST(Story, FoldsOnlyLongRepeats) {
  const auto folds = [](const std::vector<std::uint64_t>& keys) {
    std::vector<std::size_t> numbers;
    for (const Fold& fold : find_folds(keys)) numbers.insert(numbers.end(), {fold.first, fold.period, fold.rounds});
    return numbers;
  };
  EXPECT_THAT(folds({1, 1, 1, 1, 1}), ElementsAre());
  EXPECT_THAT(folds({9, 1, 1, 1, 1, 1, 1, 8}), ElementsAre(3, 1, 4));
  EXPECT_THAT(folds({1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1}), ElementsAre(4, 2, 4));
}

TEST(Analysis, PicksTheRuntimeByNames) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"setTimeout(f)", "node"},
      {"requestAnimationFrame(f)", "chrome"},
      {"const window = 1; window", "node"},
      {"// click: button\nf()", "chrome"},
      {"<script>f()</script>", "chrome"},
      {"let a: number = document.title", "chrome"},
  };
  for (const auto& [code, product] : cases)
    EXPECT_EQ(Explained(code).analysis().default_profile().product, product) << code;
}

TEST(Trace, RecordsTheHiddenStepsOfEachAwait) {
  const auto roles = [](std::string_view runtime) {
    const Trace trace = Explained("(async () => { await Promise.resolve(); })()").trace(runtime);
    std::vector<JobRole> ran;
    for (const TraceStep& step : trace.steps) ran.push_back(trace.jobs.at(step.job).role);
    return ran;
  };
  using enum JobRole;
  EXPECT_THAT(roles("node20"), ElementsAre(kScript, kResume));
  EXPECT_THAT(roles("node10"), ElementsAre(kScript, kSubscribe, kAdopt, kResume));
}

TEST(Trace, KeepsOnlyTheStartOfALongRun) {
  Explained explained("(async () => { for (let i = 0; i < 12000; i++) await i; console.log('end'); })()");
  const Answer answer = explained.analysis().answer(*find_profile("node"));
  const Trace trace = explained.trace(answer);
  EXPECT_TRUE(trace.is_cut_short);
  EXPECT_EQ(trace.steps.size(), trace.limits.steps);
  EXPECT_EQ(trace.lines.at(0).text, "end");
  EXPECT_LT(tell_story(trace, explained.analysis().sources(), answer, 0).chapters.size(), 6U);
}

TEST(Causes, EndAtTheRuleThatDecides) {
  struct Case {
    std::string runtime;
    std::string code;  // It prints two lines.
    std::string rule;
  };
  const std::vector<Case> cases = {
      {"node20", "a(); b()", "order in which it is reached"},
      {"node20", "queueMicrotask(b); a()", "can interrupt"},
      {"node20", "queueMicrotask(a); queueMicrotask(b)", "was queued first, at 2:1,"},
      {"node20", "Promise.resolve().then().then(b); queueMicrotask(a)", "shorter one ends first"},
      {"node20", "Promise.resolve().then().then(a); Promise.resolve().then().then(b)", "head start"},
      {"node20", "process.nextTick(() => process.nextTick(b)); process.nextTick(a)", "Each nextTick joins the back"},
      {"node20", "queueMicrotask(b); process.nextTick(a)", "empties the nextTick queue"},
      {"node20", "queueMicrotask(() => { process.nextTick(b); queueMicrotask(a); })", "runs them all"},
      {"node20", "setTimeout(b); queueMicrotask(a)", "before the event loop moves on"},
      {"node20", "setTimeout(b, 200); setTimeout(a, 100)", "shorter one is due first"},
      {"node20", "setTimeout(a, 1); setTimeout(b, 0)", "was queued first"},
      {"node20", "setTimeout(a, 300); setTimeout(() => setTimeout(b, 200), 200)", "set early enough"},
      {"node20", "require('fs').stat('.', () => { setTimeout(b); setImmediate(a); })", "runs in that turn"},
      {"node10", "setImmediate(() => queueMicrotask(b)); setImmediate(a)", "all of this turn's immediates"},
  };
  for (const auto& [runtime, code, rule] : cases) {
    const std::string later = runtime == "node10" ? "const queueMicrotask = f => Promise.resolve().then(f);" : "";
    Explained explained("const a = () => console.log('a'), b = () => console.log('b');" + later + "\n" + code);
    const Trace trace = explained.trace(runtime);
    ASSERT_EQ(trace.lines.size(), 2U) << code;
    EXPECT_EQ(trace.lines[0].text, "a") << code;
    EXPECT_THAT(chain_of_causes(trace, explained.analysis().sources(), *find_profile(runtime), 0, 1).back().en,
                HasSubstr(rule))
        << code;
  }
}

TEST(Compare, NamesOnlyTheQuirkThatMatters) {
  Explained explained(
      "(async () => { await Promise.resolve(); console.log(1); })(); Promise.resolve(2).then(console.log)");
  const std::vector runtimes = {find_profile("node10"), find_profile("node20"), find_profile("node22")};
  const std::vector<RuntimeGroup> groups = compare_runtimes(explained.analysis(), *runtimes[1], runtimes);
  ASSERT_EQ(groups.size(), 2U);
  EXPECT_THAT(groups[0].runtimes, ElementsAre("node20", "node22"));
  ASSERT_EQ(groups[1].causes.size(), 1U);
  EXPECT_EQ(groups[1].causes[0].quirk, "await_mode");
}

void expect_consistent(const Trace& trace, const Order& order) {
  EXPECT_TRUE(std::equal(trace.lines.begin(), trace.lines.end(), order.lines.begin(), order.lines.end(),
                         [](const Line& one, const Line& other) { return one.site.span == other.site.span; }));
  std::optional<std::uint32_t> last_ticket;
  for (TraceId step = 0; step < trace.steps.size(); ++step) {
    if (trace.job_in(step) == kNoId) continue;
    const TracedJob& job = trace.jobs[trace.job_in(step)];
    if (job.started_in != step || job.queued_in == kNoId) continue;
    EXPECT_LT(job.queued_in, step);
    if (job.queue == Queue::kMicrotask) {
      EXPECT_LT(std::exchange(last_ticket, job.ticket), job.ticket);
    }
  }
  if (order.end != End::kExit || order.exit_code != 0 || trace.is_cut_short) return;
  for (const TracedJob& job : trace.jobs) {
    const bool is_dropped = job.queue == Queue::kMicrotask && job.queued_in != kNoId && job.started_in == kNoId;
    EXPECT_FALSE(is_dropped);
  }
}

TEST(Trace, AgreesWithThePredictionAcrossTheCorpus) {
  std::size_t snippets = 0;
  for (const char* topic : {"await", "classics", "promises", "timers"}) {
    for (const std::filesystem::path& file :
         std::filesystem::directory_iterator(LOOPCAST_ROOT "/corpus/" + std::string(topic))) {
      if (file.extension() != ".js") continue;
      SCOPED_TRACE(file);
      std::ostringstream code;
      code << std::ifstream(file).rdbuf();
      Explained explained(code.str());
      const Answer answer = explained.analysis().answer(*find_profile("node20"), Search::kFirstOrder);
      const Trace trace = explained.trace(answer);
      expect_consistent(trace, answer.prediction.orders[0]);
      for (std::size_t line = 1; line < std::min<std::size_t>(trace.lines.size(), 20); ++line) {
        for (const Text& link :
             chain_of_causes(trace, explained.analysis().sources(), answer.profile, line - 1, line)) {
          EXPECT_THAT(link.en, testing::Not(testing::ContainsRegex("[{][0-9][}]")));
        }
      }
      ++snippets;
    }
  }
  EXPECT_GT(snippets, 30U);
}

}  // namespace
}  // namespace loopcast
