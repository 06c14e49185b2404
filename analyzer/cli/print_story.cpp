#include "cli/print_story.h"

#include <algorithm>

#include "cli/print_orders.h"
#include "source/unicode.h"

namespace loopcast::cli {
namespace {

constexpr std::size_t kIndent = 2;
constexpr std::size_t kGap = 2;

void print_line(Terminal& terminal, const StoryLine& line, std::size_t place_width) {
  terminal.spaces(kIndent + place_width - display_width(line.place)).print(line.place, Style::kDim).spaces(kGap);
  const bool prints = line.event != nullptr && line.event->kind == TraceEvent::Kind::kPrinted;
  if (line.stack.empty()) {
    terminal.paragraph(line.text, prints ? Style::kBold : line.event == nullptr ? Style::kDim : Style::kPlain);
  } else {
    terminal.print(line.text, Style::kBold).spaces(kGap).print("[", Style::kDim).print(line.stack, Style::kDim);
    terminal.print("]", Style::kDim).end_line();
  }
}

}  // namespace

void print_story(Terminal& terminal, const Story& story) {
  std::size_t place_width = 0;
  for (const Chapter& chapter : story.chapters) {
    for (const StoryLine& line : chapter.lines) place_width = std::max(place_width, display_width(line.place));
  }

  for (const Text& line : story.opening) terminal.paragraph(line, Style::kBold);
  terminal.paragraph(story.legend, Style::kDim);
  for (const Chapter& chapter : story.chapters) {
    terminal.end_line();
    terminal.print(chapter.title, Style::kBold).spaces(kGap).paragraph(chapter.heading);
    for (const StoryLine& line : chapter.lines) print_line(terminal, line, place_width);
    for (const StoryQueue& queue : chapter.queues) {
      terminal.spaces(kIndent + place_width + kGap).print("| ", Style::kDim);
      terminal.paragraph(queue.text, queue.queue ? style_of(*queue.queue) : Style::kDim);
    }
  }
  terminal.end_line();
  for (const Text& line : story.closing) terminal.paragraph(line);
}

}  // namespace loopcast::cli
