#include "explain/orders.h"

#include <algorithm>
#include <array>

#include "explain/wording.h"
#include "source/messages/answer.h"
#include "source/number_text.h"

namespace loopcast {
namespace {

using namespace messages::answer;

struct QueueRow {
  Queue queue;
  std::string_view name;
  const Phrase& one;
  const Phrase& all;
};
constexpr std::array<QueueRow, 11> kQueues = {{
    {Queue::kScript, "script", kScript, kScripts},
    {Queue::kNextTick, "nextTick", kTick, kTicks},
    {Queue::kMicrotask, "microtask", kMicrotask, kMicrotasks},
    {Queue::kTimer, "timer", kTimer, kTimers},
    {Queue::kPoll, "poll", kPoll, kPolls},
    {Queue::kImmediate, "immediate", kImmediate, kImmediates},
    {Queue::kClose, "close", kClose, kCloses},
    {Queue::kTask, "task", kTask, kTasks},
    {Queue::kFrame, "frame", kFrame, kFrames},
    {Queue::kIdle, "idle", kIdle, kIdles},
    {Queue::kExit, "exit", kExit, kExits},
}};

const QueueRow& row_of(Queue queue) {
  return *std::find_if(kQueues.begin(), kQueues.end(), [&](const QueueRow& row) { return row.queue == queue; });
}

}  // namespace

std::string_view name_of(Queue queue) { return row_of(queue).name; }
Text job_word(Queue queue) { return say(row_of(queue).one); }
Text queue_word(Queue queue) { return say(row_of(queue).all); }

Text origin_of(const Line& line, const SourceMap& sources) {
  const auto [queue, api] = *line.job_kind;
  const std::string place = place_of(sources, line.job_made_at);
  if (line.stream == Stream::kRuntime) return say(kReportedByRuntime);
  if (queue == Queue::kScript || place.empty()) return job_word(queue);
  if (line.delay_ms) return say(kTimerOrigin, job_word(queue), number_to_string(*line.delay_ms), place);
  if (queue == Queue::kNextTick || queue == Queue::kImmediate) return say(kQueuedOrigin, job_word(queue), place);
  return say(kApiOrigin, job_word(queue), api, place);
}

Text ending_of(const Order& order) {
  switch (order.end) {
    case End::kExit: return order.exit_code == 0 ? Text() : say(kEndsWithCode, order.exit_code);
    case End::kUncaught: return say(kEndsUncaught);
    case End::kUnhandledRejection: return say(kEndsUnhandled);
    case End::kStarved: return say(kEndsStarved);
    case End::kEndless: return say(kEndsNever);
    case End::kLimit: return say(kEndsAtLimit);
    case End::kUnsupported: return say(kEndsUnsupported);
  }
  return {};
}

Text headline_of(std::string_view runtime, const Prediction& prediction) {
  const auto& orders = prediction.orders;
  const auto usual = std::count_if(orders.begin(), orders.end(), [](const Order& order) { return !order.rare; });
  if (!prediction.complete) return usual == 1 ? say(kOneOrderFound, runtime) : say(kOrdersFound, runtime, usual);
  if (usual > 1) return say(kOrders, runtime, usual);
  return say(orders.size() == 1 ? kOneOrder : kOneUsualOrder, runtime);
}

Text title_of(const Prediction& prediction, std::size_t index) {
  const Order& order = prediction.orders[index];
  const Text title = say(order.rare ? kRareOrder : index == 0 ? kLikeliestOrder : kOrder, index + 1);
  return order.when.empty() ? title : say(kOrderWhen, title, order.when);
}

Text recall_output(const std::vector<Line>& lines) {
  constexpr std::size_t kMostLinesRecalled = 30;
  std::vector<Text> quotes;
  for (const Line& line : std::span(lines).first(std::min(lines.size(), kMostLinesRecalled))) {
    quotes.push_back(quote(line.text));
  }
  if (lines.size() > quotes.size()) quotes.push_back(say(kMoreLines, lines.size() - quotes.size()));
  return say(kOutput, lines.empty() ? say(kNothingPrinted) : join(quotes));
}

bool is_same_line(const Line& one, const Line& other) {
  return one.site.span == other.site.span && one.stream == other.stream && one.text == other.text;
}

Overlap overlap_of(std::span<const Line> one, std::span<const Line> other) {
  const std::size_t first =
      std::mismatch(one.begin(), one.end(), other.begin(), other.end(), is_same_line).first - one.begin();
  one = one.subspan(first);
  other = other.subspan(first);
  const std::size_t last =
      std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend(), is_same_line).first - one.rbegin();
  return {first, last};
}

// The lines outside a longest common subsequence. Where that would take long to find, all between the common ends.
Changes changes_between(std::span<const Line> one, std::span<const Line> other) {
  constexpr std::size_t kLargestTable = 250'000;
  const auto [first, last] = overlap_of(one, other);
  const std::size_t rows = one.size() - first - last;
  const std::size_t columns = other.size() - first - last;
  Changes changes{std::vector<bool>(one.size()), std::vector<bool>(other.size())};
  std::fill_n(changes.in_one.begin() + first, rows, true);
  std::fill_n(changes.in_other.begin() + first, columns, true);
  if (rows * columns > kLargestTable) return changes;

  std::vector<std::vector<int>> common(rows + 1, std::vector<int>(columns + 1));
  const auto match = [&, start = first](std::size_t row, std::size_t column) {
    return is_same_line(one[start + row], other[start + column]);
  };
  for (std::size_t row = rows; row-- > 0;) {
    for (std::size_t column = columns; column-- > 0;) {
      common[row][column] = match(row, column) ? common[row + 1][column + 1] + 1
                                               : std::max(common[row + 1][column], common[row][column + 1]);
    }
  }
  for (std::size_t row = 0, column = 0; row < rows && column < columns;) {
    if (match(row, column)) {
      changes.in_one[first + row++] = false;
      changes.in_other[first + column++] = false;
    } else {
      ++(common[row + 1][column] >= common[row][column + 1] ? row : column);
    }
  }
  return changes;
}

}  // namespace loopcast
