#include "corpus/verdict.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string_view>

namespace loopcast::corpus {
namespace {

constexpr std::string_view kRecordedObject = "\uFFFC";
constexpr std::string_view kUnknownStart = "⟨";
constexpr std::string_view kUnknownEnd = "⟩";
constexpr int kRunsToJudgeRarity = 20;
constexpr size_t kOrdersShown = 4;

using Parts = std::vector<std::string_view>;

bool is_browser(std::string_view runtime) { return runtime == "chrome" || runtime == "firefox" || runtime == "webkit"; }

// What is left of `text` around each stretch that runs from `start` to the next `end`.
Parts split(std::string_view text, std::string_view start, std::string_view end = "") {
  Parts parts;
  for (size_t from = text.find(start); from != text.npos; from = text.find(start)) {
    const size_t to = text.find(end, from + start.size());
    if (to == text.npos) break;
    parts.push_back(text.substr(0, from));
    text.remove_prefix(to + end.size());
  }
  parts.push_back(text);
  return parts;
}

// Whether `text` is two or more `parts` in order, with at least `gap` bytes between neighbours.
bool fits(const Parts& parts, std::string_view text, size_t gap) {
  if (!text.starts_with(parts.front())) return false;
  size_t position = parts.front().size() + gap;
  for (size_t i = 1; i + 1 < parts.size(); ++i) {
    position = text.find(parts[i], position);
    if (position == text.npos) return false;
    position += parts[i].size() + gap;
  }
  return position <= text.size() && text.substr(position).ends_with(parts.back());
}

bool same_line(const std::string& predicted, const std::string& recorded) {
  if (const Parts around_objects = split(recorded, kRecordedObject); around_objects.size() > 1) {
    return fits(around_objects, predicted, 1);
  }
  if (predicted == recorded) return true;
  const Parts known = split(predicted, kUnknownStart, kUnknownEnd);
  // A line that is wholly unknown would match anything.
  return known.size() > 1 && !std::ranges::all_of(known, &std::string_view::empty) && fits(known, recorded, 0);
}

// The lines of an order as the recorder would have kept them.
std::vector<std::string> printed(const Order& order, bool browser) {
  std::vector<std::string> lines;
  for (const Line& line : order.lines) {
    if (browser && line.stream != "runtime") lines.push_back(line.text);
    if (!browser && line.stream == "stdout") {
      for (const std::string_view row : split(line.text, "\n")) lines.emplace_back(row);
    }
  }
  return lines;
}

bool matches(const Order& order, const Result& result, bool browser) {
  const std::string& end = order.end;
  if (result.status == "timeout") return end == "starved" || end == "endless" || end == "limit";
  const bool failed = end == "uncaught" || end == "unhandled-rejection";
  const bool end_agrees = result.status == "uncaught" ? failed || (browser && end == "exit") : end == "exit";
  return end_agrees && std::ranges::equal(printed(order, browser), result.lines, same_line);
}

std::string describe(const std::vector<Result>& results, const std::vector<Order>& orders, bool browser) {
  std::string text;
  for (const Result& result : results) {
    text += "\n  recorded  " + testing::PrintToString(result.lines) + " " + result.status;
    text += ", " + std::to_string(result.runs) + " runs";
  }
  for (size_t i = 0; i < std::min(orders.size(), kOrdersShown); ++i) {
    text += "\n  predicted " + testing::PrintToString(printed(orders[i], browser)) + " " + orders[i].end;
    if (orders[i].rare) text += ", rare";
  }
  return text;
}

}  // namespace

std::string find_miss(const std::string& runtime, const std::vector<Result>& results,
                      const std::vector<Order>& orders) {
  const bool browser = is_browser(runtime);
  const auto miss = [&](const char* reason) { return reason + describe(results, orders, browser); };

  if (orders.empty()) return miss("no order is predicted");
  if (std::ranges::none_of(results, [&](const Result& result) { return matches(orders[0], result, browser); })) {
    return miss("the first order was never recorded");
  }

  int runs = 0;
  for (const Result& result : results) runs += result.runs;
  for (const Result& result : results) {
    const auto gives_result = [&](const Order& order) { return matches(order, result, browser); };
    if (std::ranges::none_of(orders, gives_result)) return miss("a recorded order is not predicted");
    const bool frequent = runs >= kRunsToJudgeRarity && result.runs * 4 >= runs;
    if (frequent &&
        std::ranges::none_of(orders, [&](const Order& order) { return !order.rare && gives_result(order); })) {
      return miss("a frequent order is called rare");
    }
  }
  return "";
}

}  // namespace loopcast::corpus
