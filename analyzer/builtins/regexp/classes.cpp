#include "builtins/regexp/classes.h"

#include <algorithm>

#include "builtins/regexp/pcre.h"
#include "builtins/string/letter_case.h"
#include "source/messages/library.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

using Kind = RegExpNode::Kind;
using Ranges = std::vector<CodePointSet::Range>;

constexpr char32_t kLastCased = 0x1FFFF;
constexpr std::int64_t kStepsPerFamily = 4;
constexpr char32_t kLongS = 0x17F;
constexpr char32_t kKelvinSign = 0x212A;

CodePointSet spaces() {
  constexpr CodePointSet::Range kCandidates[] = {
      {0, 0xA0}, {0x1680, 0x1680}, {0x2000, 0x205F}, {0x3000, 0x3000}, {0xFEFF, 0xFEFF}};
  Ranges ranges;
  for (const auto [first, last] : kCandidates) {
    for (char32_t unit = first; unit <= last; ++unit) {
      if (is_space_or_line_end(unit)) ranges.push_back({unit, unit});
    }
  }
  return CodePointSet(std::move(ranges));
}

CodePointSet dot(const RegExpFlags& flags) {
  Ranges excluded;
  for (const char32_t unit : flags.dot_all ? u"" : kLineTerminators) excluded.push_back({unit, unit});
  return ~CodePointSet(std::move(excluded));
}

// PCRE2 has the tables but does not list them, so it is shown every code point and marks the stretches that match.
std::optional<CodePointSet> ask_pcre_for(const std::u16string& name) {
  const PcrePointer<pcre2_code> code = pcre_compile(u"\\p{" + name + u"}++", PCRE2_UTF);
  if (code == nullptr) return std::nullopt;
  const PcrePointer<pcre2_match_data> data(pcre2_match_data_create(1, nullptr));
  const PCRE2_SIZE* found = pcre2_get_ovector_pointer(data.get());
  Ranges ranges;
  constexpr char32_t kBlock = 0x800;
  for (char32_t first = 0; first <= kMaxCodePoint; first += kBlock) {
    // Surrogates are no valid UTF-16.
    if (is_lead_surrogate(first)) {
      if (name == u"C" || name == u"Cs" || name == u"Any") ranges.push_back({first, first + kBlock - 1});
      continue;
    }
    std::u16string block;
    for (char32_t code_point = first; code_point < first + kBlock; ++code_point) append_code_point(block, code_point);
    const std::size_t width = block.size() / kBlock;
    for (std::size_t at = 0;
         pcre2_match(code.get(), pcre_units(block), block.size(), at, PCRE2_NO_UTF_CHECK, data.get(), nullptr) > 0;
         at = found[1]) {
      ranges.push_back(
          {first + static_cast<char32_t>(found[0] / width), first + static_cast<char32_t>(found[1] / width) - 1});
    }
  }
  return CodePointSet(std::move(ranges));
}

}  // namespace

Completion<ClassContents> ClassEvaluator::evaluate(const RegExpNode& node) {
  TRY(vm_.spend());
  ClassContents contents;
  CodePointSet& set = contents.characters;
  switch (node.kind) {
    case Kind::kRange: set = with_other_cases({{node.low, node.high}}, node.flags); break;
    case Kind::kDot: set = dot(node.flags); break;
    case Kind::kDigit: set = {{'0', '9'}}; break;
    case Kind::kSpace: set = spaces(); break;
    case Kind::kWord: set = with_other_cases({{'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}}, node.flags); break;
    case Kind::kProperty:
      set = TRY(property(node.name));
      // With the `u` flag `\P` takes the complement before case is ignored, and with `v` after it.
      if (node.is_negated && !node.flags.unicode_sets) return ClassContents{with_other_cases(~set, node.flags)};
      set = with_other_cases(set, node.flags);
      break;
    case Kind::kSequence: {
      std::u32string string;
      for (const RegExpNode& letter : node.children)
        string += node.flags.ignore_case ? canonicalize(letter.low, true) : letter.low;
      contents.strings.insert(string);
      break;
    }
    default: contents = TRY(combine(node));
  }
  if (node.is_negated) set = ~set;
  return contents;
}

Completion<ClassContents> ClassEvaluator::combine(const RegExpNode& node) {
  TRY(vm_.check_native_stack());
  ClassContents result;
  for (const RegExpNode& child : node.children) {
    ClassContents operand = TRY(evaluate(child));
    TRY(vm_.spend(std::ssize(result.characters.ranges()) + std::ssize(operand.characters.ranges())));
    if (node.kind == Kind::kUnion || &child == node.children.data()) {
      result.characters = result.characters | operand.characters;
      result.strings.merge(operand.strings);
      continue;
    }
    const bool subtracts = node.kind == Kind::kSubtraction;
    result.characters = result.characters & (subtracts ? ~operand.characters : operand.characters);
    std::erase_if(result.strings,
                  [&](const std::u32string& string) { return operand.strings.contains(string) == subtracts; });
  }
  return result;
}

Completion<CodePointSet> ClassEvaluator::property(const std::u16string& name) {
  if (name == u"Assigned") return ~TRY(property(u"Cn"));
  if (const auto known = properties_.find(name); known != properties_.end()) return known->second;
  TRY(vm_.spend(kMaxCodePoint / 4));
  std::optional<CodePointSet> set = ask_pcre_for(name);
  if (!set) return vm_.unsupported(say(messages::library::kRegExpProperty, to_utf8(name)));
  return properties_[name] = std::move(*set);
}

CodePointSet ClassEvaluator::with_other_cases(const CodePointSet& set, const RegExpFlags& flags) {
  if (!flags.ignore_case || set.empty()) return set;
  const bool is_unicode = flags.reads_code_points();
  Ranges ranges = set.ranges();
  const auto add_if_met = [&](std::u32string_view family) {
    if (std::ranges::none_of(family, [&](char32_t member) { return set.contains(member); })) return;
    for (const char32_t member : family) ranges.push_back({member, member});
  };

  if (ranges.back().last < 0x80) {
    for (char32_t letter = 'a'; letter <= 'z'; ++letter) {
      const char32_t third = letter == 's' ? kLongS : letter == 'k' ? kKelvinSign : letter;
      add_if_met(std::u32string{letter, letter - ('a' - 'A'), is_unicode ? third : letter});
    }
    return CodePointSet(std::move(ranges));
  }
  CaseFamilies& families = case_families_[is_unicode ? 1 : 0];
  if (families.empty()) {
    for (char32_t code_point = 0; code_point <= (is_unicode ? kLastCased : 0xFFFF); ++code_point) {
      const char32_t canonical = canonicalize(code_point, is_unicode);
      if (canonical != code_point) families.try_emplace(canonical, 1, canonical).first->second += code_point;
    }
  }
  if (ranges.front().first != ranges.back().last) {
    vm_.charge(std::ssize(families) * kStepsPerFamily);
    for (const auto& [canonical, family] : families) add_if_met(family);
  } else if (const auto found = families.find(canonicalize(ranges[0].first, is_unicode)); found != families.end()) {
    add_if_met(found->second);
  }
  return CodePointSet(std::move(ranges));
}

}  // namespace loopcast
