#include "cli/print_orders.h"

#include <algorithm>
#include <functional>

#include "explain/orders.h"
#include "explain/wording.h"
#include "source/messages/answer.h"

namespace loopcast::cli {
namespace {

using namespace messages::answer;
using enum Table::Align;

constexpr std::size_t kMostOrdersShown = 6;

class OrderPrinter {
 public:
  OrderPrinter(Terminal& terminal, const Prediction& prediction, const SourceMap& sources)
      : terminal_(terminal), prediction_(prediction), sources_(sources), first_(prediction.orders[0]) {}

  void print(std::size_t count) {
    if (count > 1) print_title(0);
    print_first(count);
    for (std::size_t index = 1; index < count; ++index) {
      terminal_.end_line();
      print_title(index);
      print_changes(prediction_.orders[index]);
    }
  }

 private:
  void print_title(std::size_t index) { terminal_.paragraph(title_of(prediction_, index), Style::kBold); }

  // The lines that another order changes are marked.
  void print_first(std::size_t count) {
    std::vector<bool> changes(first_.lines.size());
    for (const Order& other : std::span(prediction_.orders).subspan(1, count - 1)) {
      const std::vector<bool> moved = changes_between(first_.lines, other.lines).in_one;
      std::transform(moved.begin(), moved.end(), changes.begin(), changes.begin(), std::logical_or());
    }
    Table table = new_table();
    for (std::size_t at = 0; at < first_.lines.size(); ++at) add_line(table, first_, at, changes[at]);
    table.print(terminal_);
    if (first_.lines.empty()) print_remark(say(kNothingPrinted));
    const Text ending = ending_of(first_);
    if (ending.empty()) return;
    if (count == 1) terminal_.end_line();
    terminal_.spaces(count == 1 ? 0 : 2).paragraph(ending, Style::kYellow);
  }

  void print_changes(const Order& order) {
    const Overlap same = overlap_of(first_.lines, order.lines);
    const std::size_t end = order.lines.size() - same.last_lines;
    const std::size_t end_in_first = first_.lines.size() - same.last_lines;
    Table table = new_table();
    const std::vector<bool> moved = changes_between(first_.lines, order.lines).in_other;
    for (std::size_t at = same.first_lines; at < end; ++at) add_line(table, order, at, moved[at]);
    table.print(terminal_);
    if (end > same.first_lines) {
      if (same.first_lines + same.last_lines > 0) print_remark(say(kOtherLinesStay));
    } else if (end_in_first == end) {
      print_remark(say(kSameLines));
    } else {
      print_remark(end_in_first == end + 1 ? say(kLineLeftOut, end_in_first)
                                           : say(kLinesLeftOut, end + 1, end_in_first));
    }
    const Text ending = ending_of(order);
    if (ending != ending_of(first_)) terminal_.spaces(2).paragraph(ending.empty() ? say(kEndsNormally) : ending);
  }

  void print_remark(const Text& remark) { terminal_.spaces(2).paragraph(remark, Style::kDim); }

  static Table new_table() { return Table({kRight, kLeft, kLeft, kLeft, kLeft}); }

  void add_line(Table& table, const Order& order, std::size_t index, bool is_marked) const {
    const Line& line = order.lines[index];
    const Style style = line.stream == Stream::kStdout ? Style::kPlain : Style::kRed;
    const Text origin = origin_of(line, sources_);
    const std::vector<std::string_view> rows = split(line.text, '\n');
    table.add({{std::to_string(index + 1), Style::kDim},
               {is_marked ? "*" : "", Style::kYellow},
               {std::string(rows[0]), style},
               {place_of(sources_, line.site.span.begin), Style::kDim},
               {terminal_.in_language(line.stream == Stream::kStderr ? say(kOnStderr, origin) : origin),
                style_of(line.job_kind->queue)}});
    for (const std::string_view row : std::span(rows).subspan(1))
      table.add({{}, {}, {std::string(row), style}, {}, {}});
  }

  Terminal& terminal_;
  const Prediction& prediction_;
  const SourceMap& sources_;
  const Order& first_;
};

}  // namespace

void print_orders(Terminal& terminal, const Answer& answer, const SourceMap& sources, Shown shown) {
  const auto& orders = answer.prediction.orders;
  const std::size_t usual =
      std::find_if(orders.begin() + 1, orders.end(), [](const Order& order) { return order.rare; }) - orders.begin();
  const std::size_t count = shown == Shown::kAllOrders  ? orders.size()
                            : usual <= kMostOrdersShown ? usual
                                                        : kMostOrdersShown - 1;

  terminal.paragraph(headline_of(answer.profile.name, answer.prediction), Style::kBold);
  terminal.end_line();
  OrderPrinter(terminal, answer.prediction, sources).print(count);
  const std::size_t left_out = orders.size() - count;
  if (left_out == 0) return;
  terminal.end_line();
  terminal.paragraph(say(count < usual   ? kMoreOrders
                         : left_out == 1 ? kOneMoreRare
                                         : kMoreRare,
                         left_out),
                     Style::kDim);
}

Style style_of(Queue queue) {
  switch (queue) {
    case Queue::kScript: return Style::kDim;
    case Queue::kNextTick: return Style::kMagenta;
    case Queue::kMicrotask: return Style::kCyan;
    case Queue::kTimer: return Style::kYellow;
    case Queue::kImmediate:
    case Queue::kFrame: return Style::kGreen;
    default: return Style::kBlue;
  }
}

}  // namespace loopcast::cli
