#include "explain/puzzles/generator.h"

#include <algorithm>
#include <random>

#include "explain/puzzles/grammar.h"
#include "explain/wording.h"

namespace loopcast {
namespace {

using grammar::Kind;
using grammar::Rule;
using grammar::Symbol;

constexpr std::size_t kLetters = 26;

// Indents by brackets, and sets the links of a chain in by one more step.
std::string indented(std::string_view code) {
  std::string result;
  std::vector<std::size_t> open_blocks;  // How far the line that opened each was indented.
  for (const std::string_view line : split(code, '\n')) {
    if (line.empty()) continue;
    std::size_t indent = (open_blocks.empty() ? 0 : open_blocks.back() + 2) + (line.starts_with('.') ? 2 : 0);
    if (line.starts_with('}')) {
      indent = open_blocks.back();
      open_blocks.pop_back();
    }
    if (line.ends_with('{')) open_blocks.push_back(indent);
    result.append(indent, ' ').append(line) += '\n';
  }
  return result;
}

class Generator {
 public:
  explicit Generator(const Recipe& recipe) : recipe_(recipe), random_(recipe.seed) {}

  Generated run() {
    const auto level = static_cast<std::size_t>(std::min(recipe_.level, 4));
    const std::size_t labels_wanted = 3 + level + below(1 + level);
    std::string code;
    // No one statement gets the whole program, since statements interleave only if there are several.
    for (std::size_t count = 0; count < 3 || labels_ < labels_wanted; ++count) {
      label_limit_ = labels_ + 1 + level / 2 + below(2);
      code += statement(grammar::kStatement);
    }
    return {indented(code), statements_};
  }

 private:
  static constexpr std::size_t kDeepest = 7;

  // The standard fixes this engine's output, but not that of its distributions.
  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(random_() % bound); }

  const Rule& pick(Symbol symbol) {
    const bool must_end = symbol != grammar::kDelay && (labels_ >= label_limit_ || depth_ >= kDeepest);
    std::vector<const Rule*> tickets;
    for (const Rule& rule : grammar::rules()) {
      const bool is_allowed = must_end ? rule.kind == Kind::kLeaf : !recipe_.is_steady || rule.kind != Kind::kRace;
      if (rule.symbol == symbol && rule.level <= recipe_.level && is_allowed) {
        tickets.insert(tickets.end(), rule.weight, &rule);
      }
    }
    return *tickets[below(tickets.size())];
  }

  std::string statement(Symbol symbol) {
    const std::size_t number = statements_++;
    const std::string text = expand(symbol) + '\n';
    return std::ranges::find(recipe_.dropped, number) == recipe_.dropped.end() ? text : "";
  }

  std::string block(Symbol symbol) {
    std::string text = statement(symbol);
    if (labels_ < label_limit_ && below(2) == 0) text += statement(symbol);
    return text;
  }

  std::string log() {
    std::string label(1, static_cast<char>('a' + labels_ % kLetters));
    if (labels_ >= kLetters) label += std::to_string(labels_ / kLetters);
    ++labels_;
    return "console.log(\"" + label + "\")";
  }

  std::string fill(char placeholder, std::string& name) {
    switch (placeholder) {
      case 'L': return log();
      case 'N': return name = "task" + std::to_string(++names_);
      case 'n': return name;
      case 'B': return block(grammar::kStatement);
      case 'A': return block(grammar::kAsyncStatement);
      case 'G': return block(grammar::kGeneratorStatement);
      default: return expand(static_cast<Symbol>(placeholder));
    }
  }

  std::string expand(Symbol symbol) {
    const std::string_view pattern = pick(symbol).pattern;
    std::string text;
    std::string name;
    ++depth_;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      text += pattern[at] == '$' ? fill(pattern[++at], name) : std::string(1, pattern[at]);
    }
    --depth_;
    return text;
  }

  const Recipe& recipe_;
  std::mt19937_64 random_;
  std::size_t labels_ = 0;
  std::size_t label_limit_ = 0;
  std::size_t names_ = 0;
  std::size_t statements_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

Generated generate_program(const Recipe& recipe) { return Generator(recipe).run(); }

}  // namespace loopcast
