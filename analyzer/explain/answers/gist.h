#pragma once

// Text without its formatting. Quotes, punctuation, case, spacing and a console's decorations are all dropped, so
// `'1' Promise{<resolved>: "a"}` and `1 Promise { 'a' }` have one gist.

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "explain/answers/stated.h"

namespace loopcast {

// A letter, a digit or a symbol that carries meaning.
struct Glyph {
  enum class Gap : std::uint8_t { kNone, kSpace, kSeparator, kRow };
  char32_t code = 0;
  Gap gap = Gap::kNone;  // Before it. Separators, such as commas and arrows, part a row into cells.
  std::uint32_t row = 0;
  std::uint32_t begin = 0;  // In the row's text.
  std::uint32_t end = 0;
  // Each is 0, or a number shared by the glyphs of one stretch.
  std::uint32_t aside = 0;      // A label, a list's number, parentheses, a comment: a remark unless it was printed.
  std::uint32_t enclosure = 0;  // Quotes or brackets.
  std::uint32_t enclosure_begin = 0;
  std::uint32_t enclosure_end = 0;  // Meaningful on the last glyph in it.
};

using Glyphs = std::vector<Glyph>;
// The codes of glyphs, with a space wherever a gap keeps two digits apart.
using Gist = std::u32string;

Glyphs glyphs_of(std::span<const Row> rows, bool is_markdown = false);
Gist gist_of(std::span<const Glyph> glyphs);
Gist gist_of(std::string_view text);

// The index of the first glyph after `at` that has at least this gap before it.
std::size_t next_gap(const Glyphs& glyphs, std::size_t at, Glyph::Gap gap);
// Where `gist` ends if whole words from `at` on spell it, or else 0.
std::size_t match_at(const Glyphs& glyphs, std::size_t at, const Gist& gist);

bool is_number(const Gist& word);
// A number, a word such as `undefined`, or the name of a kind of error.
bool is_value(const Gist& word);

// Finds which of many gists a text goes on with.
class Lexicon {
 public:
  struct Match {
    std::size_t end = 0;  // 0 for none.
    std::size_t id = 0;
  };
  // The first id of a gist stays. Returns that one.
  std::size_t add(Gist gist, std::size_t id);
  [[nodiscard]] Match longest_at(const Glyphs& glyphs, std::size_t at) const;

 private:
  std::map<Gist, std::size_t> ids_;
};

// The strings that a snippet spells out, which is what it could print besides values.
Lexicon literals_of(std::string_view code);

}  // namespace loopcast
