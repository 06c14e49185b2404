// Characters, their escapes, and classes of them.

#include <algorithm>

#include "source/digits.h"
#include "source/regexp/parser.h"
#include "source/regexp/properties.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr std::string_view kUnterminated = "Unterminated character class";
constexpr std::string_view kOutOfOrder = "Range out of order in character class";
constexpr std::string_view kInvalidClass = "Invalid character class";
constexpr std::string_view kInvalidCharacter = "Invalid character in character class";
constexpr std::string_view kInvalidOperation = "Invalid set operation in character class";

// https://tc39.es/ecma262/#sec-static-semantics-maycontainstrings
bool may_contain_strings(const RegExpNode& node) {
  switch (node.kind) {
    case RegExpNode::Kind::kSequence: return true;
    case RegExpNode::Kind::kProperty: return is_property_of_strings(to_utf8(node.name));
    case RegExpNode::Kind::kIntersection: return std::ranges::all_of(node.children, may_contain_strings);
    case RegExpNode::Kind::kSubtraction: return may_contain_strings(node.children[0]);
    default: return std::ranges::any_of(node.children, may_contain_strings);
  }
}

}  // namespace

char32_t RegExpParser::source_character() {
  if (at_ == text_.size()) return 0;
  return is_unicode() ? next_code_point(text_, at_) : text_[at_++];
}

std::optional<RegExpNode> RegExpParser::class_escape(bool is_in_class) {
  if (!sees_any(is_unicode() ? u"dDsSwWpP" : u"dDsSwW")) return std::nullopt;
  const bool is_negated = peek() < 'a';
  switch (text_[at_++] | 0x20) {
    case 'd': return make(Kind::kDigit, is_negated);
    case 's': return make(Kind::kSpace, is_negated);
    case 'w': return make(Kind::kWord, is_negated);
    default: return property(is_negated, is_in_class);
  }
}

RegExpNode RegExpParser::property(bool is_negated, bool is_in_class) {
  const std::size_t end = text_.find('}', at_);
  const bool has_braces = take(u"{") && end != std::u16string_view::npos;
  const std::string name = has_braces ? canonical_property(to_utf8(text_.substr(at_, end - at_))) : "";
  if (name.empty() || (is_property_of_strings(name) && (is_negated || !flags_.unicode_sets))) {
    return fail(is_in_class ? "Invalid property name in character class" : "Invalid property name");
  }
  at_ = end + 1;
  Node node = make(Kind::kProperty, is_negated);
  node.name = to_utf16(name);
  return node;
}

// After the backslash.
char32_t RegExpParser::character_escape(bool is_in_class) {
  if (at_ == text_.size()) fail("\\ at end of pattern");
  if (is_in_class && take(u"b")) return '\b';
  if (sees_any(u"tnvfr")) return '\t' + std::u16string_view(u"tnvfr").find(text_[at_++]);
  if (is_ascii_digit(peek())) return octal_escape();
  if (peek() == 'c') {
    const bool is_lenient_control = is_in_class && !is_unicode() && (is_ascii_digit(peek(1)) || peek(1) == '_');
    if (is_ascii_letter(peek(1)) || is_lenient_control) return text_[(at_ += 2) - 1] % 32;
    if (is_unicode()) fail("Invalid Unicode escape");
    return '\\';
  }
  if (const int byte = peek() == 'x' ? read_hexadecimal(text_, at_ + 1, 2) : -1; byte >= 0) {
    at_ += 3;
    return byte;
  }
  if (take(u"u")) {
    const std::optional<char32_t> code_point = unicode_escape(is_unicode());
    if (!code_point && is_unicode()) fail("Invalid Unicode escape");
    return code_point.value_or('u');
  }
  const bool is_punctuation = sees_any(kRegExpSyntaxCharacters) || (is_in_class && peek() == '-');
  if (is_unicode() ? !is_punctuation : has_named_groups_ && peek() == 'k') fail("Invalid escape");
  return source_character();
}

char32_t RegExpParser::octal_escape() {
  if (is_unicode() && (peek() != '0' || is_ascii_digit(peek(1)))) fail("Invalid decimal escape");
  if (digit_value(peek()) >= 8) return source_character();
  char32_t number = 0;
  for (int count = 0; count < 3 && number < 32 && digit_value(peek()) < 8; ++count) {
    number = number * 8 + digit_value(text_[at_++]);
  }
  return number;
}

// After the `u`.
std::optional<char32_t> RegExpParser::unicode_escape(bool is_unicode) {
  if (is_unicode && take(u"{")) {
    const std::size_t start = at_;
    char32_t number = 0;
    while (digit_value(peek()) < 16 && number < kEndOfPattern) number = number * 16 + digit_value(text_[at_++]);
    if (at_ == start || number >= kEndOfPattern || !take(u"}")) return std::nullopt;
    return number;
  }
  const int first = read_hexadecimal(text_, at_, 4);
  if (first < 0) return std::nullopt;
  at_ += 4;
  const int second = is_unicode && sees(u"\\u") ? read_hexadecimal(text_, at_ + 2, 4) : 0;
  if (!is_lead_surrogate(first) || !is_trail_surrogate(second)) return first;
  at_ += 6;
  std::size_t start = 0;
  return next_code_point(std::u16string{static_cast<char16_t>(first), static_cast<char16_t>(second)}, start);
}

// After the `[`.
RegExpNode RegExpParser::character_class() {
  enter_brackets();
  Node set = make(Kind::kUnion, take(u"^"));
  if (flags_.unicode_sets) {
    set_expression(set);
  } else {
    while (peek() != kEndOfPattern && peek() != ']') class_item(set);
  }
  --depth_;
  if (!take(u"]")) return fail(kUnterminated);
  if (set.is_negated && may_contain_strings(set)) return fail("Negated character class may contain strings");
  return set;
}

void RegExpParser::class_item(Node& set) {
  set.children.push_back(class_atom());
  if (peek(1) == ']' || peek(1) == kEndOfPattern || !take(u"-")) return;
  Node last = class_atom();
  Node& first = set.children.back();
  if (first.kind == Kind::kRange && last.kind == Kind::kRange) {
    if (first.low > last.low) fail(kOutOfOrder);
    first.high = last.low;
    return;
  }
  if (is_unicode()) fail(kInvalidClass);
  set.children.push_back(character('-'));
  set.children.push_back(std::move(last));
}

RegExpNode RegExpParser::class_atom() {
  if (!take(u"\\")) return character(source_character());
  if (std::optional<Node> set = class_escape(true)) return std::move(*set);
  return character(character_escape(true));
}

// With the `v` flag a class is a union, an intersection or a subtraction, and never a mixture.
void RegExpParser::set_expression(Node& set) {
  while (peek() != kEndOfPattern && peek() != ']') {
    Kind joint = Kind::kUnion;
    if (!set.children.empty() && take(u"&&")) joint = Kind::kIntersection;
    if (!set.children.empty() && joint == Kind::kUnion && take(u"--")) joint = Kind::kSubtraction;
    if (set.children.size() == 1) set.kind = joint;
    if (joint != set.kind) fail(kInvalidOperation);
    if (joint == Kind::kIntersection && peek() == '&') fail(kInvalidCharacter);
    Node& operand = set.children.emplace_back(set_operand());
    if (sees(u"--") || !take(u"-")) continue;
    const Node last = set_operand();
    if (joint != Kind::kUnion || sees(u"&&") || sees(u"--")) fail(kInvalidOperation);
    if (operand.kind != Kind::kRange || last.kind != Kind::kRange) fail(kInvalidClass);
    if (operand.low > last.low) fail(kOutOfOrder);
    operand.high = last.low;
  }
}

RegExpNode RegExpParser::set_operand() {
  if (take(u"[")) return character_class();
  if (take(u"\\q{")) return set_strings();
  if (take(u"\\")) {
    if (std::optional<Node> set = class_escape(true)) return std::move(*set);
    --at_;
  }
  return character(set_character());
}

RegExpNode RegExpParser::set_strings() {
  Node strings = make(Kind::kUnion);
  do {
    Node string = make(Kind::kSequence);
    while (peek() != kEndOfPattern && !sees_any(u"|}")) string.children.push_back(character(set_character()));
    strings.children.push_back(std::move(string.children.size() == 1 ? string.children[0] : string));
  } while (take(u"|"));
  return take(u"}") ? std::move(strings) : fail(kUnterminated);
}

char32_t RegExpParser::set_character() {
  if (take(u"\\")) return sees_any(u"&-!#%,:;<=>@`~") ? source_character() : character_escape(true);
  if (sees_any(u"()[]{}/-|")) fail(kInvalidCharacter);
  if (sees_any(u"&!#$%*+,.:;<=>?@^`~") && peek(1) == peek()) fail(kInvalidOperation);
  return source_character();
}

}  // namespace loopcast
