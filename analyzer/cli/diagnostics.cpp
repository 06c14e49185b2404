#include "cli/diagnostics.h"

#include <algorithm>
#include <array>

#include "explain/wording.h"
#include "source/messages/cli.h"
#include "source/unicode.h"

namespace loopcast::cli {
namespace {

namespace phrases = messages::cli;

// A minified line is cut to this many characters on each side of the caret.
constexpr std::size_t kContext = 70;
constexpr std::string_view kCut = "...";

struct SeverityRow {
  const Phrase& label;
  Style style;
};
constexpr std::array<SeverityRow, 3> kSeverities = {{
    {phrases::kError, Style::kRed},
    {phrases::kWarning, Style::kYellow},
    {phrases::kNote, Style::kCyan},
}};

const SeverityRow& row_of(Severity severity) { return kSeverities[static_cast<std::size_t>(severity)]; }

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  for (; count > 0 && end < text.size(); --count) next_code_point(text, end);
  return text.substr(0, end);
}

std::string_view last_characters(std::string_view text, std::size_t count) {
  std::size_t begin = text.size();
  while (count > 0 && begin > 0) count -= (text[--begin] & 0xC0) != 0x80 ? 1 : 0;
  return text.substr(begin);
}

// Tabs become spaces, so that the caret lines up wherever the terminal has its tab stops.
std::string as_shown(std::string_view code) {
  std::string spaced;
  for (const char byte : code) spaced.append(byte == '\t' ? 4 : 1, byte == '\t' ? ' ' : byte);
  return visible(spaced);
}

void print_excerpt(Terminal& terminal, const SourceFile& file, Span span, Style style) {
  const std::uint32_t number = file.locate(span.begin).line;
  const Span line = file.line_span(number);
  const Offset caret = std::clamp(span.begin, line.begin, line.end);
  const std::string_view before = last_characters(file.text({line.begin, caret}), kContext);
  const std::string_view after = first_characters(file.text({caret, line.end}), kContext);
  const std::string lead = std::string(before.size() < caret - line.begin ? kCut : "") + as_shown(before);
  const std::size_t marked = display_width(as_shown(after.substr(0, std::max(span.end, caret) - caret)));

  const std::string label = std::to_string(number);
  terminal.spaces(2).print(label + " | ", Style::kDim).print(lead).print(as_shown(after));
  terminal.print(after.size() < line.end - caret ? kCut : "").end_line();
  terminal.spaces(2 + label.size()).print(" | ", Style::kDim).spaces(display_width(lead));
  terminal.print("^" + std::string(std::max<std::size_t>(marked, 1) - 1, '~'), style).end_line();
}

}  // namespace

void print_diagnostic(Terminal& terminal, const Diagnostic& diagnostic, const SourceMap& sources,
                      std::string_view subject) {
  const SeverityRow& severity = row_of(diagnostic.severity);
  const SourceFile* file = sources.file_at(diagnostic.span.begin);
  const std::string place =
      file != nullptr ? file->name() + ":" + to_string(file->locate(diagnostic.span.begin)) : std::string(subject);
  terminal.print(place + ": ", Style::kBold).print(say(severity.label), severity.style).print(diagnostic.message);
  terminal.print(" [" + std::string(diagnostic.code) + "]", Style::kDim).end_line();
  if (file != nullptr) print_excerpt(terminal, *file, diagnostic.span, severity.style);
  if (!diagnostic.help.empty()) terminal.print(say(phrases::kHelp), Style::kGreen).paragraph(diagnostic.help);
}

}  // namespace loopcast::cli
