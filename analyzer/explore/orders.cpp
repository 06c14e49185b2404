#include "explore/orders.h"

#include <algorithm>

#include "source/ascii.h"
#include "source/messages/timing.h"

namespace loopcast {
namespace {

namespace words = messages::timing;

// An order that fewer of the real runs print than this is rare.
constexpr float kRareShare = 0.1F;
constexpr std::size_t kMostConditions = 4;

// The text without the bounds of durations, which differ between runs that a reader takes for the same.
std::string without_ranges(std::string_view text) {
  constexpr std::string_view kOpen = "⟨";
  std::string kept;
  for (std::size_t open = text.find(kOpen); open != std::string_view::npos; open = text.find(kOpen)) {
    kept += text.substr(0, open + kOpen.size());
    text.remove_prefix(open + kOpen.size());
    if (!text.empty() && is_ascii_digit(text.front())) text.remove_prefix(std::min(text.find("⟩"), text.size()));
  }
  return kept += text;
}

bool same_line(const Line& left, const Line& right) {
  return left.stream == right.stream &&
         (left.text == right.text || without_ranges(left.text) == without_ranges(right.text));
}

std::size_t hash_of(const std::vector<Line>& lines) {
  std::size_t hash = 0;
  for (const Line& line : lines) {
    hash = hash * 31 + std::hash<std::string_view>()(std::string_view(line.text).substr(0, line.text.find("⟨")));
  }
  return hash;
}

Text join(const std::vector<Text>& clauses) {
  Text joined;
  for (const Text& clause : clauses) joined = joined.empty() ? clause : say(words::kAnd, joined, clause);
  return joined;
}

void add_clause(std::vector<Text>& clauses, const Text& clause) {
  if (!clause.empty() && std::ranges::find(clauses, clause) == clauses.end()) clauses.push_back(clause);
}

bool is_same_order(const Order& order, const Outcome& outcome) {
  return order.end == outcome.end && order.exit_code == outcome.exit_code &&
         std::ranges::equal(order.lines, outcome.lines, same_line);
}

Text quote(const Line& line) { return verbatim('"' + line.text + '"'); }

Text name_lines(const Line& first, const Line& last, std::size_t count) {
  return count == 1 ? quote(first) : say(words::kLinesFromTo, count, quote(first), quote(last));
}

std::vector<std::string> sorted_texts(const Order& order) {
  std::vector<std::string> texts;
  for (const Line& line : order.lines) texts.push_back(without_ranges(line.text));
  std::ranges::sort(texts);
  return texts;
}

}  // namespace

bool Orders::add(Outcome&& outcome, const Path& path, const LogChooser& chooser, bool has_room) {
  const std::size_t hash = hash_of(outcome.lines);
  for (auto [at, end] = by_hash_.equal_range(hash); at != end; ++at) {
    if (Entry& entry = entries_[at->second]; is_same_order(entry.order, outcome)) {
      entry.share += chooser.share();
      return false;
    }
  }
  if (!has_room) return true;
  std::vector<Text> clauses;
  for (const LogChooser::Conditions& conditions : chooser.conditions()) add_clause(clauses, conditions.taken);
  by_hash_.emplace(hash, entries_.size());
  entries_.push_back({{std::move(outcome.lines), outcome.end, outcome.exit_code, false, join(clauses), path.choices},
                      chooser.share(),
                      chooser.conditions().empty() ? Text() : chooser.conditions().front().usual});
  return true;
}

std::vector<Order> Orders::take() {
  std::stable_sort(entries_.begin() + 1, entries_.end(),
                   [](const Entry& left, const Entry& right) { return left.share > right.share; });
  // Where many orders are about as likely, none of them is rare.
  const float rare_share = kRareShare * std::min(1.0F, 1.5F * std::ranges::max(entries_, {}, &Entry::share).share);
  std::vector<Text> usual_conditions;
  std::vector<Order> orders;
  for (Entry& entry : entries_) {
    entry.order.rare = !orders.empty() && entry.share < rare_share;
    if (!entry.order.rare && usual_conditions.size() < kMostConditions)
      add_clause(usual_conditions, entry.usual_condition);
    entry.order.share = entry.share;
    orders.push_back(std::move(entry.order));
  }
  orders.front().when = join(usual_conditions);
  return orders;
}

std::vector<Diagnostic> describe_common_ground(const std::vector<Order>& orders) {
  if (orders.size() < 2) return {};
  const std::vector<Line>& lines = orders.front().lines;
  const std::vector<std::string> texts = sorted_texts(orders.front());
  auto start_end = lines.begin() + static_cast<std::ptrdiff_t>(lines.size());
  auto ending_end = lines.rend();
  bool has_same_lines = true;
  for (const Order& order : orders) {
    start_end = std::mismatch(lines.begin(), start_end, order.lines.begin(), order.lines.end(), same_line).first;
    ending_end = std::mismatch(lines.rbegin(), ending_end, order.lines.rbegin(), order.lines.rend(), same_line).first;
    has_same_lines = has_same_lines && sorted_texts(order) == texts;
  }
  std::vector<Diagnostic> notes;
  const auto note = [&](Text message) { notes.push_back({Severity::kNote, "in-all-orders", std::move(message)}); };
  if (has_same_lines) note(say(words::kAllHaveSameLines, lines.size()));
  if (const auto count = static_cast<std::size_t>(start_end - lines.begin()); count != 0) {
    note(say(words::kAllStartWith, name_lines(lines.front(), lines[count - 1], count)));
  }
  if (const auto count = static_cast<std::size_t>(ending_end - lines.rbegin()); count != 0) {
    note(say(words::kAllEndWith, name_lines(lines[lines.size() - count], lines.back(), count)));
  }
  return notes;
}

}  // namespace loopcast
