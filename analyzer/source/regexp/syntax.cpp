#include "source/regexp/syntax.h"

#include <algorithm>
#include <span>

#include "source/ascii.h"
#include "source/limits.h"
#include "source/regexp/parser.h"
#include "source/tokens.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr std::size_t kMaxPatternLength = 1 << 16;

}  // namespace

RegExpParser::RegExpParser(std::u16string_view pattern, const RegExpFlags& flags, const RegExpSyntax* first_reading)
    : text_(pattern), flags_(flags), first_reading_(first_reading) {
  has_named_groups_ =
      first_reading != nullptr && !std::ranges::all_of(first_reading->group_names, &std::u16string::empty);
}

RegExpSyntax RegExpParser::parse() {
  result_.group_names.emplace_back();
  result_.root = disjunction();
  if (peek() == ')') fail("Unmatched ')'");
  return std::move(result_);
}

bool RegExpParser::take(std::u16string_view token) {
  if (!sees(token)) return false;
  at_ += token.size();
  return true;
}

RegExpNode RegExpParser::fail(std::string_view problem) {
  if (result_.error.empty() && !result_.is_too_large) result_.error = problem;
  at_ = text_.size();
  return {};
}

void RegExpParser::enter_brackets() {
  if (++depth_ <= kMaxRegExpDepth) return;
  result_.is_too_large = true;
  at_ = text_.size();
}

RegExpNode RegExpParser::disjunction() {
  Node alternatives = make(Kind::kAlternatives);
  const std::size_t first_group = result_.group_names.size();
  const auto names_within = [&] { return std::span(result_.group_names).subspan(first_group); };
  do {
    for (const std::u16string& name : names_within()) names_in_reach_.erase(name);
    Node& sequence = alternatives.children.emplace_back(make(Kind::kSequence));
    while (peek() != kEndOfPattern && !sees_any(u"|)")) sequence.children.push_back(term());
  } while (take(u"|"));
  for (const std::u16string& name : names_within()) names_in_reach_.insert(name);
  return alternatives;
}

RegExpNode RegExpParser::term() {
  if (take(u"^")) return make(Kind::kStart);
  if (take(u"$")) return make(Kind::kEnd);
  if (take(u"\\b")) return make(Kind::kWordBoundary);
  if (take(u"\\B")) return make(Kind::kWordBoundary, true);
  Node node = atom();
  const bool may_repeat = node.kind != Kind::kLookbehind && !(node.kind == Kind::kLookahead && is_unicode());
  return quantified(std::move(node), may_repeat);
}

RegExpNode RegExpParser::atom() {
  if (take(u".")) return make(Kind::kDot);
  if (take(u"(")) return group();
  if (take(u"[")) return character_class();
  if (take(u"\\")) return atom_escape();
  if (Node bounds; sees_any(u"*+?") || take_bounds(bounds)) return fail("Nothing to repeat");
  if (is_unicode() && sees_any(u"{}]")) return fail("Lone quantifier brackets");
  return character(source_character());
}

RegExpNode RegExpParser::atom_escape() {
  Node reference = make(Kind::kBackReference);
  const std::size_t start = at_;
  if (const auto number = peek() == '0' ? std::nullopt : decimal()) {
    reference.low = *number;
    if (first_reading_ == nullptr || *number < first_reading_->group_names.size()) return reference;
    if (is_unicode()) return fail("Invalid escape");
    at_ = start;
  }
  if ((is_unicode() || has_named_groups_) && take(u"k")) {
    if (!take(u"<")) return fail("Invalid named reference");
    reference.name = group_name();
    if (first_reading_ == nullptr || std::ranges::count(first_reading_->group_names, reference.name) > 0)
      return reference;
    return fail("Invalid named capture referenced");
  }
  if (std::optional<Node> set = class_escape(false)) return std::move(*set);
  return character(character_escape(false));
}

RegExpNode RegExpParser::quantified(Node atom, bool may_repeat) {
  Node repeat = make(Kind::kRepeat);
  if (sees_any(u"*+?")) {
    repeat.low = peek() == '+' ? 1 : 0;
    repeat.high = peek() == '?' ? 1 : Node::kUnbounded;
    ++at_;
  } else if (!take_bounds(repeat)) {
    return is_unicode() && peek() == '{' ? fail("Incomplete quantifier") : std::move(atom);
  }
  if (repeat.low > repeat.high) return fail("numbers out of order in {} quantifier");
  if (!may_repeat) return fail("Invalid quantifier");
  repeat.is_lazy = take(u"?");
  repeat.children.push_back(std::move(atom));
  return repeat;
}

bool RegExpParser::take_bounds(Node& repeat) {
  const std::size_t start = at_;
  if (const auto low = take(u"{") ? decimal() : std::nullopt) {
    repeat.low = *low;
    repeat.high = take(u",") ? decimal().value_or(Node::kUnbounded) : *low;
    if (take(u"}")) return true;
  }
  at_ = start;
  return false;
}

std::optional<std::uint32_t> RegExpParser::decimal() {
  if (!is_ascii_digit(peek())) return std::nullopt;
  std::uint64_t number = 0;
  while (is_ascii_digit(peek())) number = std::min<std::uint64_t>(number * 10 + (text_[at_++] - '0'), Node::kUnbounded);
  return number;
}

RegExpNode RegExpParser::group() {
  enter_brackets();
  const RegExpFlags outer_flags = flags_;
  Node node = group_header();
  node.children.push_back(disjunction());
  flags_ = outer_flags;
  --depth_;
  return take(u")") ? std::move(node) : fail("Unterminated group");
}

RegExpNode RegExpParser::group_header() {
  if (take(u"?=")) return make(Kind::kLookahead);
  if (take(u"?!")) return make(Kind::kLookahead, true);
  if (take(u"?<=")) return make(Kind::kLookbehind);
  if (take(u"?<!")) return make(Kind::kLookbehind, true);
  std::u16string name;
  if (take(u"?<")) {
    name = group_name();
    if (!names_in_reach_.insert(name).second) return fail("Duplicate capture group name");
  } else if (take(u"?")) {
    modifiers();
    return make(Kind::kSequence);
  }
  Node capture = make(Kind::kCapture);
  capture.low = result_.group_names.size();
  result_.group_names.push_back(std::move(name));
  return capture;
}

void RegExpParser::modifiers() {
  std::u32string seen;
  for (; sees_any(u"ims-"); ++at_) {
    if (seen.find(peek()) != std::u32string::npos) {
      fail(peek() == '-' ? "Multiple dashes in flag group" : "Repeated flag in flag group");
      return;
    }
    seen += peek();
    for (const RegExpFlag& flag : kRegExpFlags) {
      if (static_cast<unsigned char>(flag.letter) == text_[at_])
        flags_.*flag.member = seen.find('-') == std::u32string::npos;
    }
  }
  if (!take(u":")) fail("Invalid group");
  if (seen == U"-") fail("Invalid flag group");
}

std::u16string RegExpParser::group_name() {
  std::u16string name;
  while (name.empty() || !take(u">")) {
    std::optional<char32_t> letter = kEndOfPattern;
    if (take(u"\\u")) {
      letter = unicode_escape(true);
    } else if (at_ < text_.size()) {
      letter = next_code_point(text_, at_);
    }
    if (!letter || *letter == kEndOfPattern || !(name.empty() ? is_identifier_start : is_identifier_part)(*letter)) {
      fail(letter ? "Invalid capture group name" : "Invalid Unicode escape");
      break;
    }
    append_code_point(name, *letter);
  }
  return name;
}

std::optional<RegExpFlags> parse_regexp_flags(std::u16string_view letters) {
  RegExpFlags flags;
  for (const char16_t letter : letters) {
    const RegExpFlag* flag = std::ranges::find(kRegExpFlags, letter, &RegExpFlag::letter);
    if (flag == std::end(kRegExpFlags) || flags.*flag->member) return std::nullopt;
    flags.*flag->member = true;
  }
  if (flags.unicode && flags.unicode_sets) return std::nullopt;
  return flags;
}

std::string regexp_flags_text(const RegExpFlags& flags) {
  std::string letters;
  for (const RegExpFlag& flag : kRegExpFlags) {
    if (flags.*flag.member) letters += flag.letter;
  }
  return letters;
}

RegExpSyntax parse_regexp(std::u16string_view pattern, const RegExpFlags& flags) {
  if (pattern.size() > kMaxPatternLength) return {.is_too_large = true};
  RegExpSyntax syntax = RegExpParser(pattern, flags, nullptr).parse();
  if (syntax.error.empty() && !syntax.is_too_large && pattern.find('\\') != std::u16string_view::npos) {
    syntax = RegExpParser(pattern, flags, &syntax).parse();
  }
  if (!syntax.error.empty()) {
    syntax.error =
        "Invalid regular expression: /" + to_utf8(pattern) + "/" + regexp_flags_text(flags) + ": " + syntax.error;
  }
  return syntax;
}

}  // namespace loopcast
