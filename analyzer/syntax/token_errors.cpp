#include "syntax/token_errors.h"

#include "source/messages/syntax.h"

namespace loopcast {
namespace {

using namespace messages::syntax;

// The index of the bracket that is open at `index`, or `index` if there is none.
std::size_t open_bracket(const std::vector<Token>& tokens, std::size_t index) {
  const bool closes = is_one_of(tokens[index].text, ") ] }");
  const std::uint32_t depth = tokens[index].depth + (closes ? 1 : 0);
  for (std::size_t at = index; at-- > 0;) {
    if (tokens[at].depth < depth) return at;
  }
  return index;
}

bool follows_argument(const std::vector<Token>& tokens, std::size_t index) {
  const std::size_t open = open_bracket(tokens, index);
  if (open == 0 || open == index || tokens[open].text != "(" || tokens[open].may_start_operand) return false;
  const bool is_call = !is_one_of(tokens[open - 1].text, "if for while with switch function") &&
                       (open < 2 || tokens[open - 2].text != "function");
  return is_call && tokens[index].text != ")" && (!tokens[index].may_start_operand || tokens[index - 1].text == "}");
}

Text describe(const std::vector<Token>& tokens, std::size_t index) {
  const Token& token = tokens[index];
  if (token.kind == Token::Kind::kInvalid) return say(token.text.starts_with('`') ? kUnexpectedEnd : kInvalidToken);
  if (follows_argument(tokens, index)) return say(kMissingParenthesis);
  switch (token.kind) {
    case Token::Kind::kEnd: return say(kUnexpectedEnd);
    case Token::Kind::kNumber: return say(kUnexpectedNumber);
    case Token::Kind::kString: return say(kUnexpectedString);
    case Token::Kind::kTemplate:
      return token.text.starts_with('}') ? say(kUnexpectedToken, "}") : say(kUnexpectedTemplate);
    case Token::Kind::kWord: return say(is_keyword(token.text) ? kUnexpectedToken : kUnexpectedIdentifier, token.text);
    default: break;
  }
  if (token.text == "=>")
    return say(token.may_start_operand || token.follows_line_break ? kUnexpectedToken : kMalformedArrow, "=>");
  return say(kUnexpectedToken, token.text);
}

}  // namespace

bool is_keyword(std::string_view word) {
  return is_one_of(word,
                   "break case catch class const continue debugger default delete do else enum export extends false "
                   "finally for function if import in instanceof new null return super switch this throw true try "
                   "typeof var void while with");
}

Diagnostic syntax_error(Text message, Span span) {
  return {.code = "syntax-error", .message = std::move(message), .span = span};
}

Diagnostic unexpected_token(const std::vector<Token>& tokens, std::size_t index, Offset base) {
  const auto span_of = [&](const Token& token) {
    const auto first_line = static_cast<Offset>(token.text.substr(0, token.text.find_first_of("\r\n")).size());
    return Span{base + token.begin, base + token.begin + first_line};
  };
  const Token& token = tokens[index];
  const Token& previous = tokens[index == 0 ? 0 : index - 1];
  if (token.text == "@" &&
      (index == 0 || token.follows_line_break || token.may_start_operand || previous.text == "export") &&
      tokens[index + 1].kind == Token::Kind::kWord) {
    return {.code = "unsupported", .message = say(kDecorators), .span = span_of(token)};
  }
  if (previous.text == "using" && token.kind == Token::Kind::kWord && index > 0) {
    return {.code = "unsupported", .message = say(kUsing), .span = span_of(previous)};
  }
  if (token.text == "/" && token.may_start_operand) return syntax_error(say(kUnterminatedRegExp), span_of(token));

  Diagnostic error = syntax_error(describe(tokens, index), span_of(token));
  if (const std::size_t open = open_bracket(tokens, index); token.kind == Token::Kind::kEnd && open != index) {
    error.span = span_of(tokens[open]);
    error.help = say(kNeverClosed);
  }
  return error;
}

}  // namespace loopcast
