#include "source/tokens.h"

#include <utf8proc.h>

#include <algorithm>

#include "source/unicode.h"

namespace loopcast {
namespace {

bool is_line_end(char32_t character) {
  return character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029;
}

class Tokenizer {
 public:
  Tokenizer(std::string_view text, HtmlComments html_comments) : text_(text), html_comments_(html_comments) {}

  std::vector<Token> run() {
    tokens_.reserve(text_.size() / 4 + 1);
    if (text_.starts_with(kByteOrderMark)) at_ = kByteOrderMark.size();
    if (sees("#!")) skip_line();
    do {
      Token token;
      token.follows_line_break = skip_gap();
      token.may_start_operand = expects_operand_;
      token.begin = static_cast<std::uint32_t>(at_);
      const std::size_t depth_before = brackets_.size();
      token.kind = read();
      token.text = text_.substr(token.begin, at_ - token.begin);
      track(token);
      token.depth = static_cast<std::uint32_t>(std::min(depth_before, brackets_.size()));
      tokens_.push_back(token);
    } while (tokens_.back().kind != Token::Kind::kEnd);
    return std::move(tokens_);
  }

 private:
  enum class Bracket : std::uint8_t { kPlain, kBeforeStatement, kSubstitution };

  [[nodiscard]] bool at_end() const { return at_ >= text_.size(); }
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  [[nodiscard]] bool sees(std::string_view prefix) const {
    return peek() == prefix.front() && text_.substr(at_).starts_with(prefix);
  }
  char32_t take() { return (text_[at_] & 0x80) == 0 ? text_[at_++] : next_code_point(text_, at_); }

  template <typename Predicate>
  bool take_if(Predicate accepts) {
    const std::size_t before = at_;
    if (!at_end() && accepts(take())) return true;
    at_ = before;
    return false;
  }
  template <typename Predicate>
  void take_while(Predicate accepts) {
    while (take_if(accepts)) continue;
  }

  void skip_line() {
    take_while([](char32_t character) { return !is_line_end(character); });
  }

  // Returns whether the gap holds a line break.
  bool skip_gap() {
    bool has_line_break = false;
    for (;;) {
      take_while([&](char32_t character) {
        has_line_break |= is_line_end(character);
        return is_space_or_line_end(character) || character == 0x200B || character == 0x2060;
      });
      if (sees("//") || (html_comments_ == HtmlComments::kAllowed &&
                         (sees("<!--") || (sees("-->") && (has_line_break || tokens_.empty()))))) {
        skip_line();
        continue;
      }
      const std::size_t close = sees("/*") ? text_.find("*/", at_ + 2) : std::string_view::npos;
      if (close == std::string_view::npos) return has_line_break;
      while (at_ < close + 2) has_line_break |= is_line_end(take());
    }
  }

  Token::Kind read() {
    if (at_end()) return Token::Kind::kEnd;
    const char first = peek();
    if (first == '"' || first == '\'') return read_string();
    if (first == '`' || (first == '}' && !brackets_.empty() && brackets_.back() == Bracket::kSubstitution)) {
      return read_template();
    }
    if (is_ascii_digit(first) || (first == '.' && is_ascii_digit(peek(1)))) return read_number();
    if (sees("/*")) {
      at_ = text_.size();
      return Token::Kind::kInvalid;
    }
    if (first == '/' && expects_operand_ && read_regexp()) return Token::Kind::kRegExp;
    if (first == '#') ++at_;
    if (take_if(is_identifier_start) || take_escape()) {
      while (take_if(is_identifier_part) || take_escape()) continue;
      return Token::Kind::kWord;
    }
    return first == '#' ? Token::Kind::kInvalid : read_punctuator();
  }

  bool take_escape() {
    if (!sees("\\u")) return false;
    at_ += 2;
    if (peek() != '{') return true;
    ++at_;
    take_while(is_identifier_part);
    if (peek() == '}') ++at_;
    return true;
  }

  void skip_escaped() {
    if (sees("\r\n")) ++at_;
    if (!at_end()) take();
  }

  Token::Kind read_string() {
    const char32_t quote = take();
    while (!at_end() && peek() != '\n' && peek() != '\r') {
      const char32_t character = take();
      if (character == quote) return Token::Kind::kString;
      if (character == '\\') skip_escaped();
    }
    return Token::Kind::kInvalid;
  }

  Token::Kind read_template() {
    if (take() == '}') brackets_.pop_back();
    while (!at_end()) {
      if (sees("${")) {
        at_ += 2;
        brackets_.push_back(Bracket::kSubstitution);
        return Token::Kind::kTemplate;
      }
      const char32_t character = take();
      if (character == '`') return Token::Kind::kTemplate;
      if (character == '\\') skip_escaped();
    }
    return Token::Kind::kInvalid;
  }

  Token::Kind read_number() {
    const auto take_digits = [&] { take_while([](char32_t digit) { return is_ascii_digit(digit) || digit == '_'; }); };
    if (peek() == '0' && std::string_view("xXoObB").find(peek(1)) != std::string_view::npos) {
      at_ += 2;
      take_while([](char32_t digit) { return is_ascii_digit(digit) || digit == '_' || (digit | 0x20U) - 'a' < 6; });
    } else {
      take_digits();
      if (peek() == '.') ++at_;
      take_digits();
      const std::size_t sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
      if ((peek() == 'e' || peek() == 'E') && is_ascii_digit(peek(1 + sign))) at_ += 1 + sign;
      take_digits();
    }
    if (peek() == 'n') ++at_;
    if (!take_if(is_identifier_part)) return Token::Kind::kNumber;
    take_while(is_identifier_part);
    return Token::Kind::kInvalid;
  }

  bool read_regexp() {
    if (at_ < no_regexp_before_) return false;
    const std::size_t begin = at_++;
    bool in_class = false;
    bool is_escaped = false;
    while (!at_end()) {
      const char32_t character = take();
      if (is_line_end(character)) break;
      if (character == '/' && !in_class && !is_escaped) {
        take_while(is_identifier_part);
        return true;
      }
      if (!is_escaped && (character == '[' || character == ']')) in_class = character == '[';
      is_escaped = !is_escaped && character == '\\';
    }
    no_regexp_before_ = at_;  // Or a line of "/[" would be read once for each.
    at_ = begin;
    return false;
  }

  Token::Kind read_punctuator() {
    constexpr std::string_view kLong =
        ">>>= >>> ... === !== **= <<= >>= &&= ||= ?\?= => == != <= >= && || ?? ?. ++ -- += -= *= /= %= &= |= ^= << >> "
        "**";
    constexpr std::string_view kLongParts = "<>.=!*&|?+-/%^";
    if (kLongParts.find(peek()) != std::string_view::npos && kLongParts.find(peek(1)) != std::string_view::npos) {
      for (std::size_t length = 4; length > 1; --length) {
        const std::string_view candidate = text_.substr(at_, length);
        if (!is_one_of(candidate, kLong) || (candidate == "?." && is_ascii_digit(peek(2)))) continue;
        at_ += candidate.size();
        return Token::Kind::kPunctuator;
      }
    }
    const bool is_known = std::string_view("(){}[];,:~<>.=!*&|?+-/%^").find(peek()) != std::string_view::npos;
    take();
    return is_known ? Token::Kind::kPunctuator : Token::Kind::kInvalid;
  }

  // Only a grammar knows whether "/" divides. In doubt it opens a literal, so that no code is taken for a comment.
  void track(const Token& token) {
    const std::string_view previous = tokens_.empty() ? "" : tokens_.back().text;
    if (token.kind == Token::Kind::kWord) {
      constexpr std::string_view kBeforeOperand =
          "await case default delete do else extends in instanceof new of return throw typeof void yield";
      expects_operand_ = previous != "." && previous != "?." && is_one_of(token.text, kBeforeOperand);
      return;
    }
    if (token.kind != Token::Kind::kPunctuator) {
      expects_operand_ = token.text.ends_with("${");
      return;
    }
    if (token.text == "++" || token.text == "--") return;
    const char first = token.text.front();
    if (first == '(' || first == '[' || first == '{') {
      brackets_.push_back(precedes_statement(first, previous) ? Bracket::kBeforeStatement : Bracket::kPlain);
    }
    expects_operand_ = first != ')' && first != ']' && first != '}';
    if (!expects_operand_ && !brackets_.empty()) {
      expects_operand_ = brackets_.back() == Bracket::kBeforeStatement;
      brackets_.pop_back();
    }
  }

  // Whether a statement may follow what this bracket opens.
  [[nodiscard]] bool precedes_statement(char bracket, std::string_view previous) const {
    if (bracket == '{') return !expects_operand_ || previous.empty() || is_one_of(previous, "; { } ) : => do else");
    return bracket == '(' && is_one_of(previous, "if for while with") &&
           (tokens_.size() < 2 || tokens_[tokens_.size() - 2].text != ".");
  }

  std::string_view text_;
  HtmlComments html_comments_;
  std::size_t at_ = 0;
  std::size_t no_regexp_before_ = 0;
  bool expects_operand_ = true;
  std::vector<Bracket> brackets_;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokenize(std::string_view text, HtmlComments html_comments) {
  return Tokenizer(text, html_comments).run();
}

std::string plain_text(const std::vector<Token>& tokens) {
  std::string text(tokens.back().begin, ' ');
  for (const Token& token : tokens) {
    if (token.follows_line_break) text[token.begin - 1] = '\n';
    // The grammar rejects malformed escapes, which a tagged template may hold, and would search for a literal's end.
    const std::string_view kept = token.kind == Token::Kind::kInvalid ? token.text.substr(0, 1) : token.text;
    bool is_escaped = false;
    for (std::size_t at = 0; at < kept.size(); ++at) {
      const bool escapes = kept[at] == '\\' && !is_escaped && token.kind != Token::Kind::kWord;
      text[token.begin + at] = kept[at] >= ' ' && kept[at] <= '~' && !escapes && !is_escaped ? kept[at] : '_';
      is_escaped = escapes;
    }
  }
  return text;
}

std::size_t token_index_at(const std::vector<Token>& tokens, std::uint32_t offset) {
  const auto is_before = [&](const Token& token) { return token.end() <= offset; };
  return std::partition_point(tokens.begin(), tokens.end() - 1, is_before) - tokens.begin();
}

// https://www.unicode.org/reports/tr31/#Default_Identifier_Syntax
bool is_identifier_start(char32_t code_point) {
  if (code_point < 0x80) return is_ascii_letter(code_point) || code_point == '$' || code_point == '_';
  if (code_point == 0x2E2F) return false;
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
  // Engines know a newer Unicode than utf8proc may, and most of what it adds are letters.
  const bool may_be_new_letter = category == UTF8PROC_CATEGORY_CN && code_point < 0x40000;
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) || category == UTF8PROC_CATEGORY_NL ||
         may_be_new_letter ||
         std::u32string_view(U"\u1885\u1886\u2118\u212E\u309B\u309C").find(code_point) != std::u32string_view::npos;
}

bool is_identifier_part(char32_t code_point) {
  if (is_identifier_start(code_point)) return true;
  if (code_point < 0x80) return is_ascii_digit(code_point);
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
  return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC || category == UTF8PROC_CATEGORY_ND ||
         category == UTF8PROC_CATEGORY_PC || (code_point >= 0x1369 && code_point <= 0x1371) ||
         std::u32string_view(U"\u00B7\u0387\u19DA\u200C\u200D\u30FB\uFF65").find(code_point) !=
             std::u32string_view::npos;
}

}  // namespace loopcast
