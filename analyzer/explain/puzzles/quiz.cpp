#include "explain/puzzles/quiz.h"

#include <algorithm>

#include "explain/analysis.h"
#include "explain/puzzles/generator.h"
#include "explain/wording.h"
#include "source/tokens.h"

namespace loopcast {
namespace {

constexpr std::uint64_t kCandidates = 1000;
constexpr std::size_t kWidestLine = 80;
constexpr std::string_view kCurrentRuntimes = "node deno bun chrome firefox safari";

bool is_readable(std::string_view code, int level) {
  const std::vector<std::string_view> lines = split(code, '\n');
  return lines.size() <= 8 + 8 * static_cast<std::size_t>(level) &&
         std::ranges::all_of(lines, [](std::string_view line) { return line.size() <= kWidestLine; });
}

// Whether it has what the level is about.
bool suits(std::string_view code, int level) {
  const auto has = [&](std::string_view text) { return code.find(text) != std::string_view::npos; };
  if (level == 1) return has("setTimeout") && has(".then");
  const bool is_subtle = has("return ") || has("finally") || has("then:") || has("Promise.all") || has("Promise.race");
  return has("await") && has(".then") && (level == 2 || is_subtle);
}

bool has_one_surprising_order(const std::string& code) {
  SourceMap sources;
  Analysis analysis(sources, find_snippets(sources.add("quiz.js", code)).front(), "quiz.js");
  std::vector<std::string> agreed;
  for (const std::string_view runtime : split(kCurrentRuntimes, ' ')) {
    const Prediction prediction = analysis.answer(*find_profile(runtime)).prediction;
    if (prediction.orders.size() != 1 || prediction.orders.front().end != End::kExit) return false;
    std::vector<std::string> labels;
    for (const Line& line : prediction.orders.front().lines) labels.push_back(line.text);
    if (std::ranges::is_sorted(labels) || (!agreed.empty() && labels != agreed)) return false;
    agreed = std::move(labels);
  }
  return true;
}

std::string without_comments(std::string_view code) {
  std::string kept;
  for (const Token& token : tokenize(code)) {
    for (const char byte : code.substr(kept.size(), token.begin - kept.size())) kept += byte == '\n' ? '\n' : ' ';
    kept += token.text;
  }
  return kept;
}

}  // namespace

std::optional<std::string> generate_puzzle(std::uint64_t seed, int level) {
  for (std::uint64_t candidate = 0; candidate < kCandidates; ++candidate) {
    std::string code = generate_program({.seed = seed * kCandidates + candidate, .level = level}).code;
    if (is_readable(code, level) && suits(code, level) && has_one_surprising_order(code)) return code;
  }
  return std::nullopt;
}

std::vector<std::string> lines_to_show(const Snippet& snippet) {
  const std::string code = snippet.form == Snippet::Form::kPage ? snippet.text : without_comments(snippet.text);
  std::vector<std::string> lines;
  for (const std::string_view line : split(code, '\n'))
    lines.emplace_back(line.substr(0, line.find_last_not_of(" \r") + 1));
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace loopcast
