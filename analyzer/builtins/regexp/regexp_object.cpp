#include "builtins/regexp/regexp_object.h"

#include "builtins/library.h"
#include "builtins/regexp/matcher.h"
#include "machine/operations.h"
#include "source/unicode.h"

namespace loopcast {

String* RegExpObject::original_source() const { return matcher_->source(); }
String* RegExpObject::original_flags() const { return matcher_->letters(); }

// https://tc39.es/ecma262/#sec-escaperegexppattern
std::u16string RegExpObject::escaped_source() const {
  constexpr std::u16string_view kLineEscapes[] = {u"n", u"r", u"u2028", u"u2029"};
  std::u16string escaped;
  bool is_in_class = false;
  bool follows_backslash = false;
  for (const char16_t unit : original_source()->view()) {
    const std::size_t line_end = kLineTerminators.find(unit);
    const bool is_line_end = line_end != std::u16string_view::npos;
    if (!follows_backslash && (is_line_end || (unit == '/' && !is_in_class))) escaped += '\\';
    escaped += is_line_end ? kLineEscapes[line_end] : std::u16string_view(&unit, 1);
    if (!follows_backslash && (unit == '[' || unit == ']')) is_in_class = unit == '[';
    follows_backslash = !follows_backslash && unit == '\\';
  }
  return escaped.empty() ? u"(?:)" : escaped;
}

std::u16string RegExpObject::literal_text() const {
  return u"/" + escaped_source() + u"/" + to_utf16(regexp_flags_text(matcher_->flags()));
}

void RegExpObject::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(matcher_);
}

Completion<RegExpObject*> regexp_create(Vm& vm, Value pattern, Value flags, Object* new_target) {
  auto* regexp = vm.make<RegExpObject>(TRY(shape_from_constructor(vm, new_target, kRegExpPrototype)));
  put(vm, regexp, "lastIndex", Value::integer(0), kWritable);
  TRY(regexp_initialize(vm, *regexp, pattern, flags));
  return regexp;
}

Completion<void> regexp_initialize(Vm& vm, RegExpObject& regexp, Value pattern, Value flags) {
  String* source = pattern.is_undefined() ? vm.string(u"") : TRY(to_string(vm, pattern));
  String* letters = flags.is_undefined() ? vm.string(u"") : TRY(to_string(vm, flags));
  regexp.set_matcher(TRY(matcher_for(vm, source, letters)));
  return set(vm, &regexp, "lastIndex", Value::integer(0));
}

Completion<bool> is_regexp(Vm& vm, Value value) {
  if (!value.is_object()) return false;
  const Value matches = TRY(get(vm, value, WellKnown::kMatch));
  return matches.is_undefined() ? value.as<RegExpObject>() != nullptr : to_boolean(vm, matches);
}

}  // namespace loopcast
