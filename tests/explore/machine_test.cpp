// What no recording can show: runs with no end, skipped loops, and forks on unknown values.

#include <gtest/gtest.h>

#include "explore/analysed.h"

namespace loopcast {
namespace {

using testing::ElementsAre;
using testing::MatchesRegex;
using testing::UnorderedElementsAre;

End end_of(const std::string& code) {
  return Analysed(code, "node20", {.run = {.max_steps = 300'000}, .first_order_only = true})->orders.at(0).end;
}

TEST(Cycles, ThatNeverYieldAreStarved) {
  for (const char* code : {
           "function f() { Promise.resolve().then(f) } f()",
           "let n = 0; function f() { console.log(n++); process.nextTick(f) } f()",
           "async function f() { for (;;) await null } f(); f(); f()",
           "let go = true; setTimeout(() => { go = false }); while (go);",
           "const kept = []; while (true) kept.push({})",
           "function* ones() { while (true) yield 1 } for (const one of ones());",
       }) {
    EXPECT_EQ(end_of(code), End::kStarved) << code;
  }
}

TEST(Cycles, ThatTurnTheLoopAreEndless) {
  for (const char* code : {
           "let n = 0; setInterval(() => console.log(`tick ${++n}`), 1000)",
           "setInterval(() => console.log(1), 10); setInterval(() => console.log(2), 10)",
           "function f() { setTimeout(f, 100); console.log(new Date().toLocaleTimeString()) } f()",
           "const state = {a: 1}; setInterval(() => console.log(JSON.stringify(state)), 10)",
       }) {
    EXPECT_EQ(end_of(code), End::kEndless) << code;
  }
}

TEST(Cycles, ThatUseSomethingUpAreRunToTheirEnd) {
  for (const char* code : {
           "let n = 0; function f() { if (++n < 3000) queueMicrotask(f) } f()",
           "let n = 0; function f() { if (Math.floor(++n / 3000) === 0) queueMicrotask(f) } f()",
           "let p = Promise.resolve(); for (let i = 0; i < 3000; i++) p = p.then(() => {})",
           "const left = Array(3000).fill(1); function f() { if (left.shift()) queueMicrotask(f) } f()",
           "const all = []; function f() { all.push(1); if (!all[3000]) queueMicrotask(f) } f()",
           "let list; for (let i = 0; i < 9000; i++) list = {list}; while (list) list = list.list",
           "for (const key of new Set(Array(9000).keys()));",
           "async function f() { for (let i = 0; i < 300; i++) await new Promise((r) => setTimeout(r, 1)) } f(); f()",
           "o = {a: 0}; h = setInterval(() => { o.a++; if (Object.values(o).includes(300)) clearInterval(h) })",
       }) {
    EXPECT_EQ(end_of(code), End::kExit) << code;
  }
}

TEST(Cycles, ThatCannotBeJudgedReachTheLimit) {
  EXPECT_EQ(end_of("let n = 1; function f() { if ((n = n * 3 % 7) > 0) queueMicrotask(f) } f()"), End::kLimit);
}

TEST(SkippedLoops, KeepCountsAndSumsExact) {
  const Analysed counted(
      "let n = 0, sum = 0; for (let i = 0; i < 5e9; i++) n += 2; for (let i = 1; i <= 1e8; i++) sum += i;"
      "console.log(n, sum)");
  EXPECT_THAT(counted.orders(), ElementsAre("10000000000 5000000050000000"));
  EXPECT_LT(counted->steps, 100'000);
}

TEST(SkippedLoops, NeverExtrapolateWhatOnlyLooksLinear) {
  const std::string loop = "let x = 0; for (let i = 0; i < N; i++) x = (x + 1) % 50000; console.log(x)";
  EXPECT_THAT(Analysed("const N = 120000;" + loop).orders(), ElementsAre("20000"));
  EXPECT_THAT(Analysed("const N = 5e9;" + loop).orders(), ElementsAre(MatchesRegex("⟨.*⟩")));
}

TEST(SkippedLoops, MoveTheClockOn) {
  const Analysed spin(
      "const start = Date.now(); let rounds = 0; while (Date.now() - start < 3600000) rounds++;"
      "console.log(Math.round((Date.now() - start) / 1000), rounds)");
  EXPECT_THAT(spin.orders(), ElementsAre("3600 ⟨rounds⟩"));
  EXPECT_THAT(Analysed("setImmediate(() => console.log('immediate')); setTimeout(() => console.log('timer'), 20);"
                       "for (let i = 0; i < 2e9; i++);")
                  .orders(),
              ElementsAre("timer immediate"));
}

TEST(SkippedLoops, OnTheSecondsOfADateAssumeOneMinute) {
  const Analysed spin(
      "const start = new Date().getSeconds(); setTimeout(() => console.log('timer'), 500);"
      "while (new Date().getSeconds() - start < 2); setImmediate(() => console.log('immediate'))");
  EXPECT_THAT(spin.orders(), ElementsAre("timer immediate"));
  EXPECT_THAT(spin->diagnostics, has_code("assumption"));
}

TEST(WeakMaps, LetGoOfEntriesWithDeadKeys) {
  const Analysed churn(
      "const weak = new WeakMap(), first = {}; let last = first;"
      "for (let i = 0; i < 50; i++) weak.set(last, last = {i});"
      "let length = 0; for (let key = first; weak.has(key); key = weak.get(key)) length++;"
      "const other = new WeakMap([[first, ['kept']]]);"
      "for (let i = 0; i < 1000; i++) other.set({}, Array(100000).fill(i));"
      "console.log(length, other.get(first)[0])");
  EXPECT_THAT(churn.orders(), ElementsAre("50 kept"));
}

TEST(StackOverflow, IsAnAssumptionOnlyWhereItsDepthCanShow) {
  for (const char* code : {"let n = 0; function f() { n++; f() } try { f() } catch { console.log(n) }",
                           "function f() { try { return f() + 1 } catch { return 0 } } console.log(f())"}) {
    EXPECT_THAT(Analysed(code)->diagnostics, has_code("assumption")) << code;
  }
  EXPECT_THAT(Analysed("function f(n) { return f(n + 1) } try { f(0) } catch (e) { console.log(e.name) }")->diagnostics,
              testing::Not(has_code("assumption")));
}

TEST(SkippedLoops, AreRefusedWhereEachRoundPrints) {
  EXPECT_EQ(end_of("const end = Date.now() + 1000; while (Date.now() < end) console.log('again')"), End::kUnsupported);
}

TEST(Unknowns, KeepTestsOnOneValueConsistent) {
  EXPECT_THAT(
      Analysed("const r = Math.random(); if (r > 0.5) console.log('a'); if (r * 10 > 3) console.log('b')").orders(),
      UnorderedElementsAre("a b", "b", ""));
  EXPECT_THAT(Analysed("const mode = process.env.MODE; if (mode === 'a') console.log('a');"
                       "if (mode === 'b') console.log('b'); if (!mode) console.log('none')")
                  .orders(),
              UnorderedElementsAre("a", "b", "none", ""));
}

TEST(Unknowns, KeepTestsBetweenValuesConsistent) {
  EXPECT_THAT(Analysed("const [a, b, c] = [Math.random(), Math.random(), Math.random()];"
                       "console.log(a < b && b < c && c < a)")
                  .orders(),
              ElementsAre("false"));
}

TEST(Unknowns, WithFewValuesAreTriedOneByOne) {
  EXPECT_THAT(Analysed("const i = Math.floor(Math.random() * 3); console.log('abc'[i], i % 2)").orders(),
              UnorderedElementsAre("a 0", "b 1", "c 0"));
}

TEST(Unknowns, MakeACallbackHandedToUnknownCodeAnAssumption) {
  const Analysed handed("require('some-package').load(() => console.log('called')); console.log('after')");
  EXPECT_THAT(handed.orders(), ElementsAre("after called"));
  EXPECT_FALSE(handed->complete);
  EXPECT_THAT(handed->diagnostics, has_code("assumption"));
}

}  // namespace
}  // namespace loopcast
