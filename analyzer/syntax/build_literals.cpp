#include <algorithm>

#include "source/messages/syntax.h"
#include "source/number_text.h"
#include "source/regexp/syntax.h"
#include "source/unicode.h"
#include "syntax/builder.h"
#include "syntax/escapes.h"
#include "syntax/token_errors.h"

namespace loopcast {

using namespace javascript;
using namespace messages::syntax;

namespace {

using Flaw = Unescaped::Flaw;

const Phrase& complaint_about(Flaw flaw, const Phrase& about_octal) {
  if (flaw == Flaw::kOctal) return about_octal;
  return flaw == Flaw::kBadHex ? kBadHexEscape : kBadUnicodeEscape;
}

Span flaw_span(const Unescaped& text, Offset begin) { return {begin + text.flaw_at, begin + text.flaw_at + 2}; }

bool is_identifier_name(std::u16string_view name) {
  std::size_t at = 0;
  if (name.empty() || !is_identifier_start(next_code_point(name, at))) return false;
  while (at < name.size()) {
    if (!is_identifier_part(next_code_point(name, at))) return false;
  }
  return true;
}

bool has_unicode_property(const RegExpNode& node) {
  return node.kind == RegExpNode::Kind::kProperty ||
         std::any_of(node.children.begin(), node.children.end(), has_unicode_property);
}

}  // namespace

std::string_view Builder::name(Cst node) {
  const std::string_view text = text_of(node);
  if (text.find('\\') == std::string_view::npos) return keep_text(text);
  const Unescaped decoded = unescape(text);
  if (decoded.flaw != Flaw::kNone ||
      !is_identifier_name(std::u16string_view(decoded.value).substr(text[0] == '#' ? 1 : 0))) {
    fail(node, kBadUnicodeEscape);
  }
  return keep_text(to_utf8(decoded.value));
}

// https://tc39.es/ecma262/#sec-identifiers-static-semantics-early-errors
std::string_view Builder::checked_name(Cst node, Use use) {
  const std::string_view word = name(node);
  if (word == "await") {
    binds_await_ |= use != Use::kReference;
    if (context_.reserves_await) fail(node, kReservedWord);
  } else if (word == "enum") {
    fail(node, kReservedWord);
  } else if (is_keyword(word)) {
    fail(span_of(node), word == text_of(node) ? say(kUnexpectedToken, word) : say(kEscapedKeyword));
  } else if (context_.is_strict &&
             is_one_of(word, "implements interface let package private protected public static yield")) {
    fail(node, kStrictReservedWord);
  } else if (word == "yield" && context_.is_generator) {
    fail(span_of(node), say(kUnexpectedIdentifier, word));
  } else if (word == "let" && use == Use::kLexicalDeclaration) {
    fail(node, kLetAsName);
  } else if ((word == "eval" || word == "arguments") && use != Use::kReference && context_.is_strict) {
    fail(node, kStrictEvalOrArguments);
  }
  return word;
}

ast::Identifier* Builder::identifier(Cst node, Use use) {
  auto* result = make<ast::Identifier>(node);
  result->name = checked_name(node, use);
  if (context_.forbids_arguments && result->name == "arguments") fail(node, kArgumentsInInitializer);
  return result;
}

ast::Node* Builder::private_name(Cst node) {
  auto* result = make<ast::PrivateName>(node);
  result->name = name(node);
  return result;
}

ast::String* Builder::name_as_string(Cst node) {
  auto* result = make<ast::String>(node);
  result->value = keep_text(to_utf16(name(node)));
  return result;
}

ast::String* Builder::string(Cst node) {
  auto* result = make<ast::String>(node);
  const Unescaped text = unescape(text_of(node).substr(1, node.end - node.begin - 2));
  if (text.flaw > (context_.is_strict ? Flaw::kNone : Flaw::kOctal)) {
    fail(flaw_span(text, result->span.begin + 1), complaint_about(text.flaw, kStrictOctalEscape));
  }
  result->value = keep_text(text.value);
  return result;
}

ast::Node* Builder::number(Cst node) {
  std::string digits(text_of(node));
  const bool has_leading_zero = digits.size() > 1 && digits[0] == '0' &&
                                std::string_view("0123456789_").find(digits[1]) != std::string_view::npos;
  if (has_leading_zero) {
    const std::size_t integer_end = digits.find_first_not_of("0123456789");
    const bool is_octal = digits.find_first_of("89") >= integer_end;
    if (integer_end != std::string::npos && (is_octal || digits[integer_end] == '_' || digits.back() == 'n')) {
      fail(node, kInvalidToken);
    }
    if (context_.is_strict) fail(node, is_octal ? kStrictOctal : kStrictLeadingZero);
    if (is_octal) digits.insert(1, "o");
  }
  if (std::erase(digits, '_') > 0) note(SyntaxFeature::kNumericSeparator, node);
  if (digits.back() == 'n') {
    note(SyntaxFeature::kBigIntLiteral, node);
    digits.pop_back();
    auto* result = make<ast::BigInt>(node);
    result->digits = keep_text(digits);
    return result;
  }
  auto* result = make<ast::Number>(node);
  result->value = string_to_number(digits);
  return result;
}

ast::Node* Builder::regexp(Cst node) {
  const std::string_view literal = text_of(node);
  const std::size_t close = literal.rfind('/');
  auto* result = make<ast::RegExp>(node);
  result->pattern = keep_text(to_utf16(literal.substr(1, close - 1)));
  result->flags = keep_text(to_utf16(literal.substr(close + 1)));
  const std::optional<RegExpFlags> flags = parse_regexp_flags(result->flags);
  if (!flags) {
    fail(node, kBadRegExpFlags);
    return result;
  }
  const RegExpSyntax syntax = parse_regexp(result->pattern, *flags);
  if (!syntax.error.empty() && !syntax.is_too_large) fail(result->span, say(kBadRegExp, syntax.error));
  const auto is_named = [](const std::u16string& group) { return !group.empty(); };
  if (std::any_of(syntax.group_names.begin(), syntax.group_names.end(), is_named))
    note(SyntaxFeature::kRegExpNamedGroup, node);
  if (has_unicode_property(syntax.root)) note(SyntaxFeature::kRegExpUnicodeProperty, node);
  if (flags->has_indices) note(SyntaxFeature::kRegExpIndicesFlag, node);
  if (flags->unicode_sets) note(SyntaxFeature::kRegExpSetsFlag, node);
  return result;
}

ast::Template* Builder::template_literal(Cst node, bool is_tagged) {
  std::vector<ast::TemplateChunk> chunks;
  std::vector<ast::Node*> substitutions;
  std::uint32_t begin = node.begin + 1;
  const auto add_chunk = [&](std::uint32_t end) {
    const std::string text = with_plain_line_ends(source_.substr(begin, end - begin));
    const Unescaped cooked = unescape(text);
    const bool is_flawed = cooked.flaw != Flaw::kNone;
    if (is_flawed && !is_tagged)
      fail(flaw_span(cooked, base_ + begin), complaint_about(cooked.flaw, kTemplateOctalEscape));
    chunks.push_back({keep_text(cooked.value), keep_text(to_utf16(text)), is_flawed});
  };
  for (Cst child : node.children()) {
    if (child.symbol != sym_template_substitution) continue;
    add_chunk(child.begin);
    substitutions.push_back(expression(*child.first_named()));
    begin = child.end;
  }
  add_chunk(node.end - 1);
  auto* result = make<ast::Template>(node);
  result->chunks = keep(chunks);
  result->substitutions = keep(substitutions);
  return result;
}

}  // namespace loopcast
