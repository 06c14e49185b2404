#include <algorithm>
#include <utility>

#include "builtins/regexp/classes.h"
#include "builtins/regexp/program.h"
#include "builtins/string/strings.h"
#include "source/digits.h"
#include "source/messages/library.h"
#include "source/messages/limits.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

using Kind = RegExpNode::Kind;

constexpr std::size_t kProgressCheck = 0;  // Follows whatever may backtrack or read far.
constexpr std::uint32_t kMaxPcreCount = 65535;
constexpr std::size_t kMaxPcreText = 1 << 20;
constexpr std::uint32_t kLongerThanAnyString = 1 << 30;
constexpr std::u16string_view kNever = u"(?!)";
constexpr std::u16string_view kNotInsidePair = uR"((?!(?<=[\x{d800}-\x{dbff}])[\x{dc00}-\x{dfff}]))";
constexpr std::u16string_view kPairOrSurrogate = uR"((?>[\x{d800}-\x{dbff}][\x{dc00}-\x{dfff}]|[\x{d800}-\x{dfff}]))";

std::u16string decimal(std::uint32_t number) { return to_utf16(std::to_string(number)); }

std::u16string quantifier(std::uint32_t low, std::uint32_t high, bool is_lazy) {
  return u"{" + decimal(low) + u"," + (high >= kLongerThanAnyString ? u"" : decimal(high)) + (is_lazy ? u"}?" : u"}");
}

CodePointSet surrogates_and_beyond() { return {{0xD800, 0xDFFF}, {0x10000, kMaxCodePoint}}; }

// The members that are one code unit, as something that a quantifier may follow.
std::u16string unit_class(const CodePointSet& set) {
  const auto escape = [](char32_t unit) {
    return to_utf16("\\x{" + padded_digits(std::min(unit, U'\xFFFF'), 1, 16) + "}");
  };
  std::u16string text;
  for (const auto [first, last] : set.ranges()) {
    if (first <= 0xFFFF) text += first == last ? escape(first) : escape(first) + u"-" + escape(last);
  }
  return text.empty() ? u"(?:(?!))" : u"[" + text + u"]";
}

bool has_captures(const RegExpNode& node) {
  return node.kind == Kind::kCapture || std::ranges::any_of(node.children, has_captures);
}

bool may_be_empty(const RegExpNode& node) {
  switch (node.kind) {
    case Kind::kRepeat: return node.low == 0 || may_be_empty(node.children[0]);
    case Kind::kSequence:
    case Kind::kCapture: return std::ranges::all_of(node.children, may_be_empty);
    default:
      if (node.kind != Kind::kAlternatives && !node.is_set()) return true;
      return std::ranges::any_of(node.children, may_be_empty);
  }
}

struct EndedGroup {
  std::uint32_t group;
  const RegExpProgram* program;
  std::uint32_t slot;
};

// What the programs of one pattern share.
struct Translation {
  Vm& vm;
  const RegExpSyntax& syntax;
  ClassEvaluator& classes;
  std::vector<EndedGroup> ended_groups;  // So far, in the order of matching.
};

class Translator {
 public:
  Translator(Translation& shared, bool is_backward) : shared_(shared), vm_(shared.vm) {
    program_->is_backward = is_backward;
  }

  Completion<std::unique_ptr<RegExpProgram>> translate(const RegExpNode& root) {
    if (root.flags.reads_code_points()) text_ += kNotInsidePair;
    TRY(emit(root));
    TRY(vm_.spend(std::ssize(text_)));
    // PCRE2 gives up backtracking that it deems useless, without knowing that a callout may fail.
    const std::uint32_t backtracking = program_->checks.size() > 1 ? PCRE2_NO_AUTO_POSSESS : 0;
    program_->code = pcre_compile(text_, PCRE2_UCP | PCRE2_MATCH_UNSET_BACKREF | backtracking);
    if (program_->code == nullptr) return refuse_large_regexp(vm_);
    return std::move(program_);
  }

 private:
  Completion<void> emit(const RegExpNode& node) {
    TRY(vm_.check_native_stack());
    if (text_.size() > kMaxPcreText) return refuse_large_regexp(vm_);
    switch (node.kind) {
      case Kind::kAlternatives: return emit_alternatives(node, u"(?:");
      case Kind::kSequence: return emit_sequence(node.children);
      case Kind::kRepeat: return emit_repeat(node);
      case Kind::kCapture: return emit_capture(node);
      case Kind::kBackReference: return emit_back_reference(node);
      case Kind::kLookahead:
      case Kind::kLookbehind: return emit_lookaround(node);
      case Kind::kStart:
      case Kind::kEnd: return emit_edge(node);
      case Kind::kWordBoundary: return emit_word_boundary(node);
      default: return emit_class(node);
    }
  }

  Completion<void> emit_alternatives(const RegExpNode& node, std::u16string_view opening) {
    text_ += opening;
    for (const RegExpNode& child : node.children) {
      if (&child != node.children.data()) text_ += '|';
      TRY(emit(child));
    }
    text_ += ')';
    if (node.children.size() > 1) emit_callout(kProgressCheck);
    return {};
  }

  Completion<void> emit_sequence(const std::vector<RegExpNode>& terms) {
    for (std::size_t index = 0; index < terms.size(); ++index) {
      TRY(emit(terms[program_->is_backward ? terms.size() - 1 - index : index]));
    }
    return {};
  }

  std::uint32_t add_slot(std::uint32_t group) {
    program_->slots.push_back({group, round_});
    return program_->slots.size() - 1;
  }
  std::uint32_t emit_mark() {
    text_ += u"()";
    return add_slot(0);
  }
  void emit_callout(std::size_t check) {
    text_.append(u"(?C'").append(1, static_cast<char16_t>(RegExpCheck::kFirstCallout + check)).append(u"')");
  }
  void emit_check(RegExpCheck check) {
    emit_callout(program_->checks.size());
    program_->checks.push_back(std::move(check));
  }

  Completion<void> emit_capture(const RegExpNode& node) {
    const std::uint32_t slot = add_slot(node.low);
    TRY(emit_alternatives(node.children[0], u"("));
    shared_.ended_groups.push_back({node.low, program_.get(), slot});
    return {};
  }

  Completion<void> emit_repeat(const RegExpNode& node) {
    const RegExpNode& body = node.children[0];
    if (node.high == 0) return {};
    if (node.low >= kLongerThanAnyString && !may_be_empty(body)) {
      text_ += kNever;
      return {};
    }
    const bool is_unbounded = node.high >= kLongerThanAnyString;
    if ((is_unbounded ? node.low : node.high) > kMaxPcreCount) return refuse_large_regexp(vm_);

    // Repeating a class of code units needs no memory for each round. Where every surrogate and pair is a member, and
    // the count does not matter, it is enough to stop between code points.
    const ClassContents contents = body.is_set() ? TRY(shared_.classes.evaluate(body)) : ClassContents{};
    const bool has_every_pair = (~contents.characters & surrogates_and_beyond()).empty();
    if (body.is_set() && contents.strings.empty() &&
        (!needs_pairs(contents.characters, body) || (has_every_pair && is_unbounded && node.low <= 1))) {
      text_ += unit_class(contents.characters) + quantifier(node.low, node.high, node.is_lazy);
      if (needs_pairs(contents.characters, body)) text_ += kNotInsidePair;
    } else {
      TRY(emit_loop(node));
    }
    emit_callout(kProgressCheck);
    return {};
  }

  // https://tc39.es/ecma262/#sec-runtime-semantics-repeatmatcher-abstract-operation
  // A required round may match nothing and an optional one may not, so a body that can be empty is written twice.
  Completion<void> emit_loop(const RegExpNode& repeat) {
    const RegExpNode& body = repeat.children[0];
    const bool needs_mark = repeat.high > 1 && has_captures(body);
    const bool must_advance = repeat.high > repeat.low && may_be_empty(body);
    const std::uint32_t apart = must_advance ? repeat.low : 0;
    const std::uint32_t required = apart > 0 ? TRY(emit_round(body, needs_mark, false)) : 0;
    if (apart > 0) text_ += quantifier(apart, apart, false);
    const std::uint32_t rest = TRY(emit_round(body, needs_mark || must_advance, must_advance));
    text_ += quantifier(repeat.low - apart, repeat.high - apart, repeat.is_lazy);
    if (required != 0) program_->slots[required].replaced_by = rest;
    return {};
  }

  // Gives the round's mark, or 0.
  Completion<std::uint32_t> emit_round(const RegExpNode& body, bool needs_mark, bool must_advance) {
    text_ += u"(?:";
    const std::uint32_t mark = needs_mark ? emit_mark() : 0;
    const std::uint32_t outer_round = std::exchange(round_, needs_mark ? mark : round_);
    TRY(emit(body));
    if (must_advance) emit_check({.kind = RegExpCheck::Kind::kAdvanced, .slot = mark});
    text_ += ')';
    round_ = outer_round;
    return mark;
  }

  // A group that has not ended yet holds nothing, since each round of a loop forgets its captures.
  Completion<void> emit_back_reference(const RegExpNode& node) {
    TRY(charge_for_scan(vm_, shared_.ended_groups.size()));
    for (const auto [group, program, slot] : shared_.ended_groups) {
      if (node.name.empty() ? group != node.low : shared_.syntax.group_names[group] != node.name) continue;
      if (program != program_.get()) return vm_.unsupported(say(messages::library::kRegExpReference));
      text_ += node.flags.ignore_case ? u"(?i:" : u"(?:";
      if (program_->slots[slot].round != 0) {
        emit_check({.kind = RegExpCheck::Kind::kCaptured, .is_negated = true, .slot = slot});
        text_ += '|';
        emit_check({.kind = RegExpCheck::Kind::kCaptured, .slot = slot});
      }
      text_ += u"\\g{" + decimal(slot) + u"})";
      emit_callout(kProgressCheck);
    }
    if (node.flags.reads_code_points()) text_ += kNotInsidePair;
    return {};
  }

  Completion<void> emit_lookaround(const RegExpNode& node) {
    const bool is_backward = node.kind == Kind::kLookbehind;
    if (is_backward == program_->is_backward)
      return emit_alternatives(node.children[0], node.is_negated ? u"(?!" : u"(?=");
    const std::uint32_t place = !node.is_negated && has_captures(node) ? emit_mark() : 0;
    std::unique_ptr<RegExpProgram> program = TRY(Translator(shared_, is_backward).translate(node.children[0]));
    emit_check({.kind = RegExpCheck::Kind::kLookaround,
                .is_negated = node.is_negated,
                .slot = place,
                .program = std::move(program)});
    return {};
  }

  Completion<void> emit_edge(const RegExpNode& node) {
    const bool is_start = (node.kind == Kind::kStart) != program_->is_backward;
    if (node.flags.multiline) {
      text_.append(is_start ? u"(?<![^" : u"(?![^").append(kLineTerminators).append(u"])");
    } else {
      text_ += is_start ? u"\\A" : u"\\z";
    }
    return {};
  }

  Completion<void> emit_word_boundary(const RegExpNode& node) {
    const std::u16string word =
        unit_class(TRY(shared_.classes.evaluate({.kind = Kind::kWord, .flags = node.flags})).characters);
    const std::u16string word_follows = u"(?=" + word + u")";
    const std::u16string other_follows = u"(?!" + word + u")";
    text_ += u"(?(?<=" + word + u")";
    text_ += node.is_negated ? word_follows + u"|" + other_follows : other_follows + u"|" + word_follows;
    text_ += ')';
    return {};
  }

  static bool needs_pairs(const CodePointSet& set, const RegExpNode& node) {
    return node.flags.reads_code_points() && !(set & surrogates_and_beyond()).empty();
  }

  // The longest string goes first, and the empty one last.
  Completion<void> emit_class(const RegExpNode& node) {
    ClassContents contents = TRY(shared_.classes.evaluate(node));
    if (contents.strings.empty() && !needs_pairs(contents.characters, node)) {
      text_ += unit_class(contents.characters);
      return {};
    }
    const bool has_empty_string = contents.strings.erase(U"") > 0;
    std::vector<std::u32string> strings(contents.strings.begin(), contents.strings.end());
    std::ranges::stable_sort(strings, std::greater(), &std::u32string::size);
    text_ += u"(?:";
    for (const std::u32string& string : strings) {
      std::vector<RegExpNode> letters;
      for (const char32_t letter : string)
        letters.push_back({.kind = Kind::kRange, .flags = node.flags, .low = letter, .high = letter});
      TRY(emit_sequence(letters));
      text_ += '|';
    }
    text_.append(unit_class(contents.characters & ~surrogates_and_beyond())).append(u"|").append(kPairOrSurrogate);
    emit_check({.kind = RegExpCheck::Kind::kMember, .set = std::move(contents.characters)});
    text_ += has_empty_string ? u"|)" : u")";
    return {};
  }

  Translation& shared_;
  Vm& vm_;
  std::unique_ptr<RegExpProgram> program_ = std::make_unique<RegExpProgram>();
  std::u16string text_;
  std::uint32_t round_ = 0;
};

}  // namespace

Completion<std::unique_ptr<RegExpProgram>> translate_regexp(Vm& vm, const RegExpSyntax& syntax,
                                                            ClassEvaluator& classes) {
  Translation shared{vm, syntax, classes};
  return Translator(shared, false).translate(syntax.root);
}

Abrupt refuse_large_regexp(Vm& vm) {
  return vm.limit(say(messages::limits::kRegExpTooLarge), say(messages::limits::kFixed));
}

}  // namespace loopcast
