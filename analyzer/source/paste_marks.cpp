#include "source/paste_marks.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include "source/markdown.h"
#include "source/messages/pasted.h"
#include "source/tokens.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

using namespace messages::pasted;

struct Lookalike {
  std::u32string_view characters;
  std::string_view ascii;  // One for each character.
  const Phrase* phrase;
};

constexpr std::array kLookalikes{
    Lookalike{U"“”„‘’´「」", "\"\"\"'''\"\"", &kCurlyQuote},
    Lookalike{U"。、【】《》", ".,[]<>", &kFullWidth},
    Lookalike{U"–—−", "---", &kLongDash},
};

class Marks {
 public:
  Marks(std::string_view text, Offset base) : text_(text), base_(base), tokens_(tokenize(text)) {}

  std::optional<Diagnostic> near(Offset error) {
    at_ = token_index_at(tokens_, error - base_);
    line_begin_ = start_of_line(at_);
    line_end_ = end_of_line(at_);
    for (const auto find : {&Marks::line_number, &Marks::prompt, &Marks::diff_marker, &Marks::entity,
                            &Marks::omitted_code, &Marks::lookalike, &Marks::markup}) {
      if (std::optional<Diagnostic> found = (this->*find)()) return found;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Diagnostic> copy_label() const {
    std::set<std::string_view> declared;
    for (std::size_t at = 1; at < tokens_.size(); ++at) {
      if (is_one_of(tokens_[at - 1].text, "class const function let var")) declared.insert(tokens_[at].text);
    }
    for (std::size_t at = 0; at + 1 < tokens_.size(); ++at) {
      const Token& word = tokens_[at];
      const Token& next = tokens_[at + 1];
      if (word.kind != Token::Kind::kWord) continue;
      if (word.text.ends_with("Copy") && next.text.starts_with("code") && !next.follows_line_break) {
        return mark(word.begin, next.begin + 4, kCopyLabel, say(kDeleteIt));
      }
      const bool stands_alone =
          (at == 0 || word.follows_line_break) && (next.follows_line_break || next.kind == Token::Kind::kEnd);
      const bool is_label = word.text.find("复制代码") != std::string_view::npos || word.text.ends_with("代码解读") ||
                            (stands_alone && word.depth == 0 && is_one_of(word.text, "Copy CopyEdit 复制 复制编辑"));
      if (is_label && !declared.contains(word.text)) return mark(word.begin, word.end(), kCopyLabel, say(kDeleteIt));
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] Diagnostic mark(std::uint32_t begin, std::uint32_t end, const Phrase& phrase, Text help) const {
    return {.code = "syntax-error",
            .message = say(phrase, text_.substr(begin, end - begin)),
            .span = {base_ + begin, base_ + end},
            .help = std::move(help)};
  }

  [[nodiscard]] std::size_t start_of_line(std::size_t at) const {
    while (at > 0 && !tokens_[at].follows_line_break) --at;
    return at;
  }
  [[nodiscard]] std::size_t end_of_line(std::size_t at) const {
    while (at + 1 < tokens_.size() && !tokens_[at + 1].follows_line_break) ++at;
    return at;
  }
  [[nodiscard]] bool touches_next(std::size_t at) const {
    return at + 1 < tokens_.size() && tokens_[at].end() == tokens_[at + 1].begin;
  }

  [[nodiscard]] std::optional<int> number_at(std::size_t at) const {
    int number = 0;
    const std::string_view text = tokens_[at].text;
    if (std::from_chars(text.begin(), text.end(), number).ec != std::errc()) return std::nullopt;
    return number;
  }

  // Blank lines and comments are numbered too, so neighbours count up by one.
  [[nodiscard]] std::optional<Diagnostic> line_number() const {
    const std::optional<int> number = number_at(line_begin_);
    if (!number) return std::nullopt;
    const bool is_first = *number == 1 && tokens_[line_begin_ + 1].kind == Token::Kind::kWord;
    const std::optional<int> before = line_begin_ > 0 ? number_at(start_of_line(line_begin_ - 1)) : std::nullopt;
    const std::optional<int> after = number_at(std::min(line_end_ + 1, tokens_.size() - 1));
    if (!is_first && before != *number - 1 && !(after && *after - 1 == *number)) return std::nullopt;
    const Token& token = tokens_[line_begin_];
    const auto digits = static_cast<std::uint32_t>(
        std::find_if_not(token.text.begin(), token.text.end(), is_ascii_digit) - token.text.begin());
    return mark(token.begin, token.begin + digits, kLineNumbers, say(kDeleteFromEachLine));
  }

  [[nodiscard]] std::optional<Diagnostic> prompt() const {
    const Token& first = tokens_[line_begin_];
    const bool is_prompt = is_one_of(first.text, "> >> >>> ❯ ›") || (first.text == "$" && at_ == line_begin_ + 1);
    if (!is_prompt || touches_next(line_begin_) || at_ > line_begin_ + 1) return std::nullopt;
    return mark(first.begin, first.end(), kPrompt, say(kDeleteFromEachLine));
  }

  [[nodiscard]] std::optional<Diagnostic> diff_marker() const {
    for (const std::size_t at : {line_begin_, start_of_line(line_begin_ > 0 ? line_begin_ - 1 : 0)}) {
      const Token& first = tokens_[at];
      const bool is_in_margin = first.begin == 0 || text_[first.begin - 1] == '\n';
      const std::string_view line = text_.substr(first.begin);
      const bool is_header = line.starts_with("@@ ") || line.starts_with("--- ") || line.starts_with("+++ ");
      const bool is_marker =
          is_one_of(first.text, "+ -") && (!touches_next(at) || is_one_of(tokens_[at + 1].text, "const let var }"));
      if (is_in_margin && (is_header || is_marker)) {
        return mark(first.begin, first.begin + (is_header ? static_cast<std::uint32_t>(line.find(' ')) : 1),
                    kDiffMarker, say(kApplyDiff));
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Diagnostic> entity() const {
    for (std::size_t at = line_begin_; at <= line_end_; ++at) {
      if (!tokens_[at].text.ends_with('&') || tokens_[at].kind != Token::Kind::kPunctuator) continue;
      const std::uint32_t begin = tokens_[at].end() - 1;
      const std::string_view ahead = text_.substr(begin, 10);
      const std::string_view reference = ahead.substr(0, ahead.find(';') + 1);
      if (const std::string decoded = decode_entities(reference); decoded != reference) {
        return mark(begin, begin + static_cast<std::uint32_t>(reference.size()), kEntity, say(kTypeInstead, decoded));
      }
    }
    return std::nullopt;
  }

  // A spread has its operand on the same line.
  [[nodiscard]] std::optional<Diagnostic> omitted_code() const {
    for (const std::size_t at : {at_ > 0 ? at_ - 1 : 0, at_}) {
      const Token& dots = tokens_[at];
      if (dots.text != "..." && dots.text != "…") continue;
      const Token& next = tokens_[at + 1];
      const bool has_operand =
          !next.follows_line_break && next.kind != Token::Kind::kEnd && !is_one_of(next.text, ") ] } , ; . ... …");
      if (!has_operand) return mark(dots.begin, dots.end(), kOmittedCode, say(kFillItIn));
    }
    return std::nullopt;
  }

  // The token is a stray character, or a string that a curly quote was meant to close.
  [[nodiscard]] std::optional<Diagnostic> lookalike() const {
    const Token& token = tokens_[at_];
    if (token.kind != Token::Kind::kInvalid) return std::nullopt;
    const bool is_string = token.text.starts_with('"') || token.text.starts_with('\'');
    for (std::size_t at = 0; at < token.text.size() && (at == 0 || is_string);) {
      const auto begin = static_cast<std::uint32_t>(token.begin + at);
      const char32_t character = next_code_point(token.text, at);
      const auto found = [&](const Phrase& phrase, char ascii) {
        return mark(begin, static_cast<std::uint32_t>(token.begin + at), phrase,
                    say(kTypeInstead, std::string_view(&ascii, 1)));
      };
      if (!is_string && character >= U'！' && character <= U'～') {
        return found(kFullWidth, static_cast<char>(character - U'！' + '!'));
      }
      for (const Lookalike& row : kLookalikes) {
        const std::size_t index = row.characters.find(character);
        if (index != std::u32string_view::npos && (!is_string || row.phrase == &kCurlyQuote))
          return found(*row.phrase, row.ascii[index]);
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Diagnostic> markup() const {
    const Token& token = tokens_[at_];
    if (token.text != "<" || !touches_next(at_) || !(token.may_start_operand || token.follows_line_break))
      return std::nullopt;
    const Token& next = tokens_[at_ + 1];
    if (next.kind != Token::Kind::kWord && next.text != ">" && !next.text.starts_with('/')) return std::nullopt;
    return mark(token.begin, token.end(), kJsx, {});
  }

  std::string_view text_;
  Offset base_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;  // The tokens of the error, and of the ends of its line.
  std::size_t line_begin_ = 0;
  std::size_t line_end_ = 0;
};

}  // namespace

std::optional<Diagnostic> find_paste_mark(std::string_view text, Offset base, Offset error) {
  return Marks(text, base).near(error);
}

std::optional<Diagnostic> find_copy_label(std::string_view text, Offset base) {
  const auto is_present = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (!is_present("Copy") && !is_present("复制") && !is_present("代码解读")) return std::nullopt;
  return Marks(text, base).copy_label();
}

}  // namespace loopcast
