#include "explore/orders.h"

#include <algorithm>

#include "source/ascii.h"
#include "source/messages/timing.h"

namespace loopcast {
namespace {

namespace words = messages::timing;

// An order is rare if it has less than this share of the runs, which is less than two of the clock's samples.
constexpr float kCommonShare = 0.025F;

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

Text join(const Conditions& conditions) {
  Text joined;
  for (const Text& clause : conditions.clauses) joined = joined.empty() ? clause : say(words::kAnd, joined, clause);
  return conditions.has_more ? say(words::kAndSoOn, joined) : joined;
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
  const Conditions& conditions = chooser.conditions();
  for (auto [at, end] = by_hash_.equal_range(hash); at != end; ++at) {
    Entry& entry = entries_[at->second];
    if (!is_same_order(entry.order, outcome)) continue;
    entry.order.share += chooser.share();
    if (path.stalls == 0) {
      std::erase_if(entry.of_all_runs.clauses, [&](const Text& clause) {
        return std::ranges::find(conditions.clauses, clause) == conditions.clauses.end();
      });
    }
    return false;
  }
  if (!has_room) return true;
  by_hash_.emplace(hash, entries_.size());
  Order order{.lines = std::move(outcome.lines),
              .end = outcome.end,
              .exit_code = outcome.exit_code,
              .choices = chooser.log_before(),
              .input_test = conditions.first_test,
              .share = chooser.share()};
  entries_.push_back({std::move(order), path.stalls, conditions, conditions});
  return true;
}

std::vector<Order> Orders::take() {
  std::stable_sort(entries_.begin() + 1, entries_.end(),
                   [](const Entry& left, const Entry& right) { return left.order.share > right.order.share; });
  // A fork on an unknown counts each of its ways in full, so the shares can add up to more than 1. And where many
  // orders are about as likely, each has a small share.
  float total = 0;
  for (const Entry& entry : entries_) total += entry.order.share;
  const float greatest =
      std::min(1.0F, 1.5F * std::max(entries_.front().order.share, entries_[entries_.size() > 1 ? 1 : 0].order.share));
  std::vector<Order> orders;
  for (Entry& entry : entries_) {
    entry.order.rare = !orders.empty() && entry.order.share < kCommonShare * (entry.stalls == 0 ? greatest : 2 * total);
    entry.order.when = join(entry.of_all_runs.clauses.empty() ? entry.of_first_run : entry.of_all_runs);
    orders.push_back(std::move(entry.order));
  }
  if (std::ranges::count(orders, false, &Order::rare) == 1) orders.front().when = {};
  std::stable_partition(orders.begin(), orders.end(), [](const Order& order) { return !order.rare; });
  return orders;
}

std::vector<Diagnostic> describe_common_ground(const std::vector<Order>& orders) {
  if (orders.size() < 2) return {};
  const std::vector<Line>& lines = orders.front().lines;
  const std::vector<std::string> texts = sorted_texts(orders.front());
  auto start_end = lines.end();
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
