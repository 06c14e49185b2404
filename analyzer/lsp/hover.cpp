#include "lsp/hover.h"

#include <algorithm>

#include "explain/causes.h"
#include "explain/orders.h"
#include "explain/story_formats.h"
#include "explain/wording.h"
#include "source/messages/editor.h"

namespace loopcast::lsp {
namespace {

using namespace messages::editor;

constexpr std::size_t kMostRows = 10;
constexpr std::size_t kWidestRow = 120;
constexpr std::size_t kMostOtherOrders = 4;

class HoverWriter {
 public:
  HoverWriter(const Review& review, Study& study, const Call& call)
      : review_(review), study_(study), prediction_(study.answer.prediction), call_(call) {}

  std::string write() {
    const Text headline = headline_of(study_.answer.profile.name, prediction_);
    markdown_ = "**" + prose(label_of(prediction_, call_)) + "** · " + prose(headline) + "\n\n";
    const auto printing =
        std::find_if(call_.lines.begin(), call_.lines.end(), [](const auto& lines) { return !lines.empty(); });
    if (printing == call_.lines.end()) {
      add_paragraph(join_sentences({say(kNeverReached), ending_of(prediction_.orders[0])}));
    } else {
      const std::size_t order = printing - call_.lines.begin();
      add_output(order);
      add_causes(order);
      add_other_orders(order);
    }
    return std::move(markdown_);
  }

 private:
  [[nodiscard]] std::string prose(const Text& text) const { return markdown_text(review_.in_language(text)); }
  void add_paragraph(const Text& text) { markdown_ += prose(text) + "\n\n"; }

  void add_output(std::size_t order) {
    std::string block;
    std::size_t rows = 0;
    for (const std::uint32_t index : call_.lines[order]) {
      for (const std::string_view row : split(prediction_.orders[order].lines[index].text, '\n')) {
        if (++rows <= kMostRows) block += visible(shorten(row, kWidestRow)) + "\n";
      }
      if (rows > kMostRows) break;
    }
    if (rows > kMostRows) block += "…\n";
    std::string fence = "```";
    while (block.find(fence) != std::string::npos) fence += '`';
    markdown_ += fence + "text\n" + block + fence + "\n\n";
  }

  void add_causes(std::size_t order) {
    const SourceMap& sources = study_.analysis->sources();
    const std::vector<Line>& lines = prediction_.orders[order].lines;
    const std::size_t index = call_.lines[order][0];
    const auto is_elsewhere = [&](const auto& others) { return others != call_.lines[order]; };
    const bool depends_on_order = std::any_of(call_.lines.begin(), call_.lines.end(), is_elsewhere);
    if (depends_on_order && !prediction_.orders[order].when.empty())
      add_paragraph(sentence(title_of(prediction_, order)));
    add_paragraph(say(kRunsIn, origin_of(lines[index], sources)));
    if (lines.size() == 1) return;

    const std::size_t earlier = index == 0 ? 0 : index - 1;
    const Trace trace = trace_order(*study_.analysis, study_.answer, prediction_.orders[order]);
    if (earlier + 1 >= trace.lines.size()) return;  // The replay was cancelled.
    add_paragraph(index == 0 ? say(kWhyBefore, quote(lines[1].text)) : say(kWhyAfter, quote(lines[earlier].text)));
    std::size_t number = 0;
    for (const Text& link : chain_of_causes(trace, sources, study_.answer.profile, earlier, earlier + 1)) {
      markdown_ += std::to_string(++number) + ". " + prose(link) + "\n";
    }
    markdown_ += "\n";
  }

  void add_other_orders(std::size_t shown) {
    std::vector<std::size_t> told = {shown};
    for (std::size_t order = 0; order < call_.lines.size() && told.size() <= kMostOtherOrders; ++order) {
      const std::vector<std::uint32_t>& lines = call_.lines[order];
      if (std::any_of(told.begin(), told.end(), [&](std::size_t other) { return call_.lines[other] == lines; }))
        continue;
      told.push_back(order);
      const Text place = lines.empty() ? say(kNever) : say(kPlace, lines[0] + 1);
      markdown_ += "- " + prose(say(kInOrder, title_of(prediction_, order), place)) + "\n";
    }
  }

  const Review& review_;
  Study& study_;
  const Prediction& prediction_;
  const Call& call_;
  std::string markdown_;
};

}  // namespace

std::optional<Hover> hover_at(Review& review, Offset offset) {
  Study* study = review.study_at(offset);
  if (study == nullptr) return std::nullopt;
  // Of nested calls, the inner one ends first.
  for (const Call& call : study->calls) {
    if (call.span.begin <= offset && offset <= call.span.end) {
      return Hover{call.span, HoverWriter(review, *study, call).write()};
    }
  }
  return std::nullopt;
}

}  // namespace loopcast::lsp
