#pragma once

// Tells JavaScript's words, literals and punctuation from its comments and white space, without a grammar.
// Offsets count from the start of the text.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "source/ascii.h"

namespace loopcast {

struct Token {
  enum class Kind : std::uint8_t {
    kWord,  // A keyword, an identifier or a private name.
    kNumber,
    kString,
    kTemplate,  // One piece, from "`" or "}" to "`" or "${".
    kRegExp,
    kPunctuator,
    kInvalid,  // A stray character, a malformed number, or a literal or comment that never ends.
    kEnd,
  };
  Kind kind = Kind::kEnd;
  bool follows_line_break = false;
  bool may_start_operand = false;  // Judging by the token before it.
  std::uint32_t depth = 0;         // Of the brackets around it. A bracket is outside itself.
  std::uint32_t begin = 0;
  std::string_view text;

  [[nodiscard]] std::uint32_t end() const { return begin + static_cast<std::uint32_t>(text.size()); }
};

enum class HtmlComments : std::uint8_t { kAllowed, kForbidden };

// The last token is kEnd. Zero-width spaces, which come along with text from web pages, count as white space.
std::vector<Token> tokenize(std::string_view text, HtmlComments html_comments = HtmlComments::kAllowed);

// The text as printable ASCII of the same width, without comments, and with one "\n" for the line breaks between two
// tokens. This is what a tree-sitter grammar gets: the rest confuses its semicolon insertion.
std::string plain_text(const std::vector<Token>& tokens);

// The index of the first token that ends after `offset`, or of kEnd.
std::size_t token_index_at(const std::vector<Token>& tokens, std::uint32_t offset);

bool is_identifier_start(char32_t code_point);
bool is_identifier_part(char32_t code_point);

}  // namespace loopcast
