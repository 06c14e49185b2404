// https://tc39.es/ecma262/#sec-regexp-constructor

#include "builtins/library.h"
#include "builtins/regexp/exec.h"
#include "builtins/string/strings.h"
#include "source/digits.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

Completion<Value> regexp_constructor(Vm& vm, const NativeCall& call) {
  const Value pattern = call.argument(0);
  const Value flags = call.argument(1);
  const bool is_regexp_like = TRY(is_regexp(vm, pattern));
  if (call.new_target == nullptr && is_regexp_like && flags.is_undefined() &&
      TRY(get(vm, pattern, vm.names().constructor)).is(call.callee)) {
    return pattern;
  }
  if (const auto* model = pattern.as<RegExpObject>()) {
    vm.keep(&model->matcher());
    return regexp_create(vm, model->original_source(), flags.is_undefined() ? model->original_flags() : flags,
                         call.new_target);
  }
  if (!is_regexp_like) return regexp_create(vm, pattern, flags, call.new_target);
  const Value source = TRY(get(vm, pattern, "source"));
  return regexp_create(vm, source, flags.is_undefined() ? TRY(get(vm, pattern, "flags")) : flags, call.new_target);
}

// https://tc39.es/ecma262/#sec-encodeforregexpescape. Empty if the code point may stay as it is.
std::string escape_for_pattern(char32_t code_point, bool is_first) {
  if (is_among(code_point, kRegExpSyntaxCharacters)) return {'\\', static_cast<char>(code_point)};
  if (code_point >= '\t' && code_point <= '\r') return {'\\', "tnvfr"[code_point - '\t']};
  const bool is_escaped = (is_first && digit_value(code_point) < kMaxRadix) ||
                          is_among(code_point, u",-=<>#&!%:;@~'`\"") || is_space_or_line_end(code_point) ||
                          is_lead_surrogate(code_point) || is_trail_surrogate(code_point);
  if (!is_escaped) return {};
  return code_point <= 0xFF ? "\\x" + padded_digits(code_point, 2, 16) : "\\u" + padded_digits(code_point, 4, 16);
}

Completion<Value> regexp_escape(Vm& vm, const NativeCall& call) {
  if (!call.argument(0).is_string()) return vm.throw_type_error("input argument must be a string");
  const std::u16string_view text = call.argument(0).as_string()->view();
  std::u16string escaped;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const std::u16string escape = to_utf16(escape_for_pattern(next_code_point(text, at), start == 0));
    TRY(append_checked(vm, escaped, escape.empty() ? text.substr(start, at - start) : escape));
  }
  return checked_string(vm, escaped);
}

// The properties that engines have kept from Netscape: https://github.com/tc39/proposal-regexp-legacy-features

Completion<Value> get_input(Vm& vm, const NativeCall& /*call*/) {
  return last_match(vm).input != nullptr ? last_match(vm).input : vm.string(u"");
}

Completion<Value> set_input(Vm& vm, const NativeCall& call) {
  last_match(vm).input = TRY(to_string(vm, call.argument(0)));
  return Value::undefined();
}

std::optional<MatchRange> range_for(const LastMatch& last, char sign) {
  if (last.ranges.empty()) return std::nullopt;
  const MatchRange whole = last.ranges[0].value_or(MatchRange{});
  switch (sign) {
    case '&': return whole;
    case '`': return MatchRange{0, whole.begin};
    case '\'': return MatchRange{whole.end, last.subject->length()};
    case '+': return last.ranges.size() > 1 ? last.ranges.back() : std::nullopt;
    default: return digit_value(sign) < std::ssize(last.ranges) ? last.ranges[digit_value(sign)] : std::nullopt;
  }
}

template <char Sign>
Completion<Value> get_matched(Vm& vm, const NativeCall& /*call*/) {
  const std::optional<MatchRange> range = range_for(last_match(vm), Sign);
  return range ? captured_text(vm, last_match(vm).subject, range) : vm.string(u"");
}

Completion<Value> ignore_assignment(Vm& /*vm*/, const NativeCall& /*call*/) { return Value::undefined(); }

template <char Sign>
constexpr PropertySpec matched(std::string_view name) {
  return accessor(name, get_matched<Sign>, ignore_assignment);
}

constexpr PropertySpec kStatics[] = {
    link("prototype", kRegExpPrototype).with(kFrozen),
    accessor("input", get_input, set_input),
    accessor("$_", get_input, set_input),
    matched<'&'>("lastMatch"),
    matched<'&'>("$&"),
    matched<'+'>("lastParen"),
    matched<'+'>("$+"),
    matched<'`'>("leftContext"),
    matched<'`'>("$`"),
    matched<'\''>("rightContext"),
    matched<'\''>("$'"),
    matched<'1'>("$1"),
    matched<'2'>("$2"),
    matched<'3'>("$3"),
    matched<'4'>("$4"),
    matched<'5'>("$5"),
    matched<'6'>("$6"),
    matched<'7'>("$7"),
    matched<'8'>("$8"),
    matched<'9'>("$9"),
    method("escape", 1, regexp_escape).with(OnUnknown::kGivesString),
    getter("@@species", return_this),
};

}  // namespace

constinit const ObjectSpec kRegExpConstructor{
    .name = "RegExp", .properties = kStatics, .body = regexp_constructor, .length = 2, .is_constructor = true};

}  // namespace loopcast
