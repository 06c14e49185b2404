// What no recording can show: round trips over generated values, answers that must stay unknown, and limits.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <bit>
#include <cmath>

#include "builtins/bare_engine.h"

namespace loopcast {
namespace {

using ::testing::HasSubstr;

// `predicate` is a JavaScript function, and `make` draws its argument.
template <typename Make>
void expect_for_all(std::string_view predicate, Make make) {
  BareEngine engine;
  const Value function = engine.evaluate(predicate).value();
  const auto result = rc::detail::checkTestable(
      [&] {
        const Completion<Value> holds = call(engine.vm(), function, Value::undefined(), {make(engine.vm())});
        RC_ASSERT(holds.value().is_true());
      },
      rc::detail::TestMetadata{}, rc::detail::TestParams{.seed = 1, .maxSuccess = 200});
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << predicate << "\n" << rc::toString(result);
}

Value any_finite_number(Vm& /*vm*/) {
  const auto bits = rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>());
  const auto number = std::bit_cast<double>(*bits);
  return Value::number(std::isfinite(number) ? number : 0);
}

Value any_string(Vm& vm) {
  const auto units = *rc::gen::arbitrary<std::vector<std::uint16_t>>();
  return vm.string(std::u16string(units.begin(), units.end()));
}

TEST(TextRoundTrips, Numbers) {
  expect_for_all("x => Number(String(x)) === x && parseFloat(x.toExponential()) === x", any_finite_number);
  expect_for_all("x => Number(x.toPrecision(17)) === x && JSON.parse(JSON.stringify(x)) === x", any_finite_number);
  expect_for_all("x => (x = Math.abs(Math.trunc(x)), parseInt(x.toString(2), 2) === x)", any_finite_number);
  expect_for_all("x => (x = Math.trunc(x), Number(BigInt(BigInt(x).toString())) === x)", any_finite_number);
}

TEST(TextRoundTrips, Strings) {
  expect_for_all("s => JSON.parse(JSON.stringify({[s]: [s]}, null, 1))[s][0] === s", any_string);
  expect_for_all("s => unescape(escape(s)) === s", any_string);
  expect_for_all("s => decodeURIComponent(encodeURIComponent(s.toWellFormed())) === s.toWellFormed()", any_string);
  expect_for_all("s => ['', 'u'].every(flag => RegExp(`^${RegExp.escape(s)}$`, flag).test(s))", any_string);
}

TEST(TextRoundTrips, Dates) {
  expect_for_all("t => Date.parse(new Date(t).toISOString()) === t", [](Vm& /*vm*/) {
    constexpr std::int64_t kLastTime = 8'640'000'000'000'000;
    return Value::number(*rc::gen::inRange(-kLastTime, kLastTime));
  });
}

TEST(TextUnknowns, KeepWhatIsSureAndGuessNothing) {
  const std::pair<std::string_view, std::string_view> rows[] = {
      {"new Date('2024-06-15').getMonth()", "5"},
      {"new Date('2024-06-01').getMonth()", "⟨date.getMonth()⟩"},
      {"new Date(2024, 5, 15).toISOString()", "⟨date.toISOString()⟩"},
      {"String(new Date(2024, 5, 15))", "Sat Jun 15 2024 00:00:00 GMT⟨time zone⟩"},
      {"(1234).toLocaleString()", "⟨(1234).toLocaleString()⟩"},
      {"JSON.stringify({n: Math.random()})", "{\"n\":⟨Math.random()⟩}"},
      {"Math.max(1, Math.random())", "1"},
      {"Math.abs(Math.random() - 0.5) <= 0.5", "true"},
      {"parseInt(Math.random() * 6) < 6", "true"},
  };
  for (const auto& [script, shown] : rows) EXPECT_EQ(BareEngine().outcome(script), shown) << script;
}

TEST(TextLimits, StopWithTheReason) {
  const std::pair<std::string_view, std::string_view> rows[] = {
      {"/(a+)+$/.test('a'.repeat(40) + 'b')", "backtracks"},
      {"/\\s+$/.test(' '.repeat(1e6) + 'b')", "steps"},
      {"RegExp('(a|a)'.repeat(12) + 'b').test('a'.repeat(1e5) + 'xb')", "steps"},
      {"RegExp('('.repeat(1e4))", "nested too deeply"},
      {"'a'.repeat(1e6).indexOf('a'.repeat(1e5) + 'b')", "steps"},
      {"('a' + '\\u0301\\u0323'.repeat(1e5)).normalize()", "steps"},
      {"2n ** (2n ** 29n)", "bits"},
      {"JSON.parse('['.repeat(1e5) + ']'.repeat(1e5), (key, value) => value)", "Maximum call stack size exceeded"},
      {"'é'.localeCompare('f')", "locale"},
      {"new Date('week 3')", "engines differ"},
  };
  for (const auto& [script, reason] : rows) EXPECT_THAT(BareEngine().outcome(script), HasSubstr(reason)) << script;
}

}  // namespace
}  // namespace loopcast
