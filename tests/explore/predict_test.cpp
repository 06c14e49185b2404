#include "explore/predict.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "explore/analysed.h"

namespace loopcast {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

constexpr const char* kTimerAgainstImmediate =
    "setTimeout(() => console.log('timer'));\nsetImmediate(() => console.log('immediate'));";

TEST(Predict, ListsBothOrdersOfARaceWithTheirConditions) {
  const Analysed race(kTimerAgainstImmediate);
  ASSERT_THAT(race.orders(), ElementsAre("immediate timer", "timer immediate"));
  EXPECT_TRUE(race->complete);
  EXPECT_EQ(race->orders[0].when.en, "the loop starts before the timer of line 1 is due");
  EXPECT_EQ(race->orders[1].when.en, "the timer of line 1 is already due when the loop starts");
}

TEST(Predict, AFirstLogMakesTheTimerUsual) {
  EXPECT_THAT(Analysed(std::string(kTimerAgainstImmediate) + "console.log('log');").orders(),
              ElementsAre("log timer immediate"));
}

TEST(Predict, SaysWhetherARareOrderNeedsAStallOrHaste) {
  const Analysed quick(std::string(kTimerAgainstImmediate) + "console.log('log');", "node26");
  EXPECT_THAT(quick->orders.at(1).when.en, HasSubstr("ms quicker"));
  const Analysed slow("setTimeout(console.log, 5, 'long'); setTimeout(console.log, 1, 'short');");
  EXPECT_THAT(slow->orders.at(1).when.en, HasSubstr("a stall of"));
}

TEST(Predict, FirstOrderOnlyTakesOneRun) {
  const Analysed race(kTimerAgainstImmediate, "node20", {.first_order_only = true});
  EXPECT_THAT(race.orders(), ElementsAre("immediate timer"));
  EXPECT_EQ(race->runs, 1U);
}

TEST(Predict, APuzzleWithOneAnswerShowsOneOrder) {
  const Analysed puzzle(R"(
    console.log(1);
    setTimeout(() => console.log(5), 10);
    for (const n of [3, 4]) setTimeout(() => Promise.resolve(n).then(console.log), 0);
    Promise.resolve(2).then(console.log);)");
  EXPECT_THAT(puzzle.orders(), ElementsAre("1 2 3 4 5"));
  EXPECT_EQ(puzzle->orders.size(), 1U);
  EXPECT_TRUE(puzzle->orders[0].when.empty());
}

TEST(Predict, AStallWithinTheEnvelopeIsRareAndOneBeyondItIsNotListed) {
  const auto timers = [](int ms) {
    return "setTimeout(() => console.log('long'), " + std::to_string(ms) +
           "); setTimeout(() => console.log('short'), 1);";
  };
  EXPECT_THAT(Analysed(timers(5)).orders(true), ElementsAre("long short"));
  EXPECT_EQ(Analysed(timers(10))->orders.size(), 1U);
}

TEST(Predict, ALongerTimerSetLaterNeverWins) {
  EXPECT_EQ(Analysed("setTimeout(console.log, 1, 'a'); setTimeout(console.log, 2, 'b'); setImmediate(() => {});")
                ->orders.size(),
            1U);
}

TEST(Predict, RandomDelaysGiveEveryPermutation) {
  const Analysed random("for (const n of [1, 2, 3]) setTimeout(console.log, Math.random() * 1000, n);");
  EXPECT_THAT(random.orders(), UnorderedElementsAre("1 2 3", "1 3 2", "2 1 3", "2 3 1", "3 1 2", "3 2 1"));
  EXPECT_TRUE(random->complete);
}

TEST(Predict, ARandomDelayAgreesWithTestsOnIt) {
  const Analysed random(R"(
    const delay = Math.random() * 1000;
    setTimeout(() => console.log('longer'), delay + 200);
    setTimeout(() => console.log('random'), delay);
    setTimeout(() => console.log(delay > 600 ? 'late' : delay < 400 ? 'early' : 'near'), 500);)");
  EXPECT_THAT(random.orders(), UnorderedElementsAre("random longer early", "random early longer", "random near longer",
                                                    "near random longer", "late random longer"));
}

TEST(Predict, TooManyOrdersStopAtTheBudgetAndSayWhatTheyShare) {
  const Analysed random(
      "console.log('start'); for (let n = 0; n < 40; n++) setTimeout(console.log, Math.random() * 1000, n);", "node20",
      {.max_orders = 4});
  EXPECT_EQ(random->orders.size(), 4U);
  EXPECT_FALSE(random->complete);
  EXPECT_THAT(random->diagnostics, has_code("limit"));
  EXPECT_THAT(random->diagnostics, Contains(Field(&Diagnostic::message, Field(&Text::en, HasSubstr("starts with")))));
}

TEST(Predict, JoinedReadsGiveOneOrder) {
  const Analysed reads(R"(
    const read = () => require('fs').promises.readFile(__filename);
    Promise.all(Array.from({ length: 12 }, read)).then((all) => console.log(all.length));)");
  EXPECT_THAT(reads.orders(), ElementsAre("12"));
  EXPECT_TRUE(reads->complete);
  EXPECT_LT(reads->runs, 150U);
}

TEST(Predict, ManyTimersTakeOneRun) {
  const Analysed timers("let n = 0; for (let i = 0; i < 5000; i++) setTimeout(() => ++n === 5000 && console.log(n));");
  EXPECT_THAT(timers.orders(), ElementsAre("5000"));
  EXPECT_EQ(timers->runs, 1U);
}

// 200 timers that race, each with this callback, and then more code.
std::string racing_timers(const std::string& callback, const std::string& after = "") {
  return "let n = 0; const all = []; const f = " + callback +
         "; for (let i = 0; i < 200; i++) all.push(setTimeout(f, i % 10, i));" + after;
}

TEST(Predict, TimersThatMakeTheSameCallDoNotRace) {
  for (const std::string_view runtime : {"node8", "node10", "node20", "bun"}) {
    const Analysed alike(racing_timers("() => ++n % 100 || console.log(n)"), runtime);
    EXPECT_THAT(alike.orders(), ElementsAre("100 200")) << runtime;
    EXPECT_TRUE(alike->complete) << runtime;
    EXPECT_EQ(alike->runs, 1U) << runtime;
  }
  const Analysed reported(racing_timers("() => n++", "setTimeout(() => console.log(n), 10);"));
  EXPECT_THAT(reported.orders(), ElementsAre("200"));
  EXPECT_EQ(reported->runs, 1U);
}

TEST(Predict, TimersThatCanBeToldApartDoRace) {
  const std::pair<std::string, std::string_view> cases[] = {
      {racing_timers("(i) => ++n === 100 && console.log(i)"), "node20"},
      {racing_timers("function () { if (++n === 100) console.log(all.indexOf(this)); }"), "node20"},
      {racing_timers("() => ++n === 100 && console.log(all.filter((one, i) => one._destroyed && i < 100).length)"),
       "node20"},
      {racing_timers("() => ++n === 100 && all.slice(100).forEach(clearTimeout)",
                     "process.on('exit', () => console.log(n));"),
       "node20"},
      {racing_timers("() => ++n === 100 && setImmediate(() => console.log(n))"), "node20"},
      {racing_timers("() => ++n === 100 && setTimeout(() => console.log(n))"), "node20"},
      {racing_timers("() => ++n === 100 && Promise.resolve().then(() => console.log(n))"), "node10"},
      {racing_timers("() => n++", "setTimeout(() => console.log(n), 5);"), "node20"},
  };
  for (const auto& [code, runtime] : cases) {
    Analysed racing(code, runtime, {.max_orders = 8});
    EXPECT_GT(racing->orders.size(), 1U) << code;
    for (const Order& order : racing->orders)
      EXPECT_EQ(joined(racing.replay(order).lines), joined(order.lines)) << code;
  }
}

TEST(Predict, ThousandsOfRandomDelaysGetOneOrderAndAreIncomplete) {
  for (const std::string_view runtime : {"node20", "chrome"}) {
    const Analysed random("for (let n = 0; n < 3000; n++) setTimeout(console.log, Math.random() * 100, n);", runtime);
    EXPECT_EQ(random->orders[0].lines.size(), 3000U);
    EXPECT_FALSE(random->complete);
    EXPECT_THAT(random->diagnostics, has_code("limit"));
  }
}

TEST(Predict, PollingForATimerIsSkippedAndItsCountIsUnknown) {
  for (const std::string loop : {
           "let n = 0; (function poll() { if (done) return console.log(n); n++; setImmediate(poll); })();",
           "(function poll(n) { done ? console.log(n) : setImmediate(poll, n + 1); })(0);",
           "(function poll(n) { done ? console.log(n) : setImmediate(() => poll(n + 1)); })(0);",
           "(async () => { let n = 0; for (; !done; n++) await new Promise((r) => setImmediate(r)); console.log(n); "
           "})();",
       }) {
    const Analysed polling("let done; setTimeout(console.log, 30e3, 'half'); setTimeout(() => done = true, 60e3);" +
                           loop);
    EXPECT_THAT(polling.orders(), ElementsAre("half ⟨n⟩")) << loop;
    EXPECT_TRUE(polling->complete) << loop;
  }
}

TEST(Predict, PollingTheClockIsSkippedUnlessATimerCouldFireMeanwhile) {
  const std::string loop =
      "const start = Date.now(); let n = 0;"
      "(function poll() { n++; Date.now() - start < 100 ? setImmediate(poll) : console.log(n); })();";
  const Analysed alone(loop);
  EXPECT_THAT(alone.orders(), ElementsAre("⟨n⟩"));
  EXPECT_TRUE(alone->complete);
  const Analysed timed("setTimeout(console.log, 50, 'timer');" + loop, "node20", {.first_order_only = true});
  EXPECT_EQ(timed->orders[0].lines.at(0).text, "timer");
}

TEST(Predict, ImmediatesThatDoMoreThanPollAreAllRun) {
  for (const std::string loop : {
           "for (let i = 0; i < 100; i++) setImmediate(() => n++);",
           "(function count() { if (++n < 100) setImmediate(count); })();",
       }) {
    EXPECT_THAT(Analysed("let n = 0; setTimeout(() => console.log(n), 500);" + loop).orders(), ElementsAre("100"))
        << loop;
  }
}

TEST(Predict, IntervalsOfOnePeriodKeepTheirOrderInABrowser) {
  const Analysed intervals(R"(
    for (const name of 'abc') {
      let rounds = 0;
      const id = setInterval(() => { console.log(name); if (++rounds === 2) clearInterval(id); }, 100);
    })",
                           "chrome");
  EXPECT_THAT(intervals.orders(), ElementsAre("a b c a b c"));
  EXPECT_EQ(intervals->orders.size(), 1U);
}

TEST(Predict, AnotherFileMayBeMissing) {
  EXPECT_THAT(Analysed("require('fs').readFile('a.txt', (error) => console.log(error && error.code));").orders(),
              ElementsAre("null", "ENOENT"));
}

TEST(Predict, NamesWhatAStarvedRunNeverGetsTo) {
  const Analysed starved("setTimeout(() => {}); (function again() { Promise.resolve().then(again); })();");
  EXPECT_EQ(starved->orders[0].end, End::kStarved);
  EXPECT_THAT(starved->diagnostics, has_code("never-runs"));
}

TEST(Predict, AStreamThatNothingEndsIsSeenToRepeat) {
  const std::string start = "const { Readable } = require('stream'); let count = 0; ";
  const Analysed flowing(start + "new Readable({ read() { this.push('x'); } }).resume();");
  EXPECT_EQ(flowing->orders[0].end, End::kStarved);
  const Analysed timed(
      start + "new Readable({ read() { setTimeout(() => this.push(String(count++)), 50); } }).pipe(process.stdout);");
  EXPECT_EQ(timed->orders[0].end, End::kEndless);
}

TEST(Predict, AStreamAnswersManyWaitingCallsOfNext) {
  const Analysed many(
      "const chunks = require('stream').Readable.from([1])[Symbol.asyncIterator]();"
      "for (let count = 0; count < 100000; count++) chunks.next();");
  EXPECT_EQ(many->orders[0].end, End::kExit);
}

TEST(Predict, AnIntervalIsEndlessOnlyIfNothingClearsIt) {
  EXPECT_EQ(Analysed("setInterval(() => {}, 1000);")->orders[0].end, End::kEndless);
  EXPECT_EQ(Analysed("setTimeout(clearInterval, 300500, setInterval(() => {}, 1000));")->orders[0].end, End::kExit);
}

TEST(Predict, PointsOutAnAwaitThatNeverResumes) {
  EXPECT_THAT(Analysed("(async () => { await new Promise(() => {}); })();")->diagnostics, has_code("never-resumes"));
}

TEST(Predict, SyntaxThatARuntimeLacksPrintsNothing) {
  const Analysed old("console.log(1); console.log(null?.x);", "node12");
  EXPECT_EQ(old->orders[0].end, End::kUncaught);
  EXPECT_THAT(old->orders[0].lines, ElementsAre(Field(&Line::stream, Stream::kRuntime)));
  EXPECT_THAT(old->diagnostics, has_code("missing-syntax"));
}

TEST(Replay, RepeatsEachOrderAlsoWhileTheHeapIsStressed) {
  Analysed race(R"(
    require('fs').readFile(__filename, () => setImmediate(console.log, 'read'));
    for (const name of 'ab') setTimeout(() => process.nextTick(console.log, name));
    setImmediate(console.log, 'immediate');)",
                "node10", {.run = {.stress_heap = true}});
  ASSERT_GT(race->orders.size(), 2U);
  for (const Order& order : race->orders) EXPECT_EQ(joined(race.replay(order).lines), joined(order.lines));
}

TEST(Replay, GivesTimesThatLeadToTheOrder) {
  Analysed race(kTimerAgainstImmediate);
  // The timer takes the first reading, and the loop the second.
  const auto ms_until_loop = [&](const Order& order) {
    const Schedule schedule = race.replay(order).schedule;
    EXPECT_TRUE(schedule.has_timer_race);
    return schedule.at_ms.at(2) - schedule.at_ms.at(1);
  };
  EXPECT_EQ(ms_until_loop(race->orders[0]), 0);
  EXPECT_GE(ms_until_loop(race->orders[1]), 1);
}

TEST(Profiles, AreFoundByVersion) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"node", "node26"},       {"node<11", "node10"},        {"node>=11", "node26"}, {"node10.16.3", "node10"},
      {"node8.16.0", "node8"},  {"node11.9.0", "node11"},     {"node15", "node16"},   {"chrome78", "chrome"},
      {"chrome72", "chrome72"}, {"safari13.0.3", "safari13"}, {"safari", "safari"},   {"bun", "bun"}};
  for (const auto& [asked, name] : cases) EXPECT_EQ(find_profile(asked)->name, name) << asked;
  for (const std::string_view name : {"", "node6", "node10.", "node1x", "nodejs", "opera"}) {
    EXPECT_EQ(find_profile(name), nullptr) << name;
  }
}

TEST(Profiles, DifferOnlyInListedQuirks) {
  for (const Profile& from : all_profiles()) {
    Profile changed = *find_profile(from.host == HostKind::kNode ? "node" : "chrome");
    std::set<std::string_view> names;
    for (const Quirk& quirk : all_quirks()) {
      quirk.copy(from, changed);
      EXPECT_TRUE(names.insert(quirk.name).second) << quirk.name;
      EXPECT_FALSE(quirk.describe(from).empty()) << quirk.name;
    }
    EXPECT_TRUE(changed.engine == from.engine && changed.loop == from.loop) << from.name;
  }
}

}  // namespace
}  // namespace loopcast
