#include "builtins/regexp/exec.h"

#include <algorithm>

#include "builtins/library.h"
#include "builtins/string/strings.h"

namespace loopcast {
namespace {

Value groups_object(Vm& vm, const Matcher& matcher, const Array& by_number) {
  const std::vector<std::u16string>& names = matcher.group_names();
  if (std::ranges::all_of(names, &std::u16string::empty)) return Value::undefined();
  Object* groups = vm.new_object(nullptr);
  for (std::size_t group = 1; group < names.size(); ++group) {
    if (names[group].empty()) continue;
    // Groups in different alternatives may share a name.
    const PropertyKey name = vm.key(names[group]);
    const Value value = by_number.element(group);
    if (!value.is_undefined() || groups->peek(vm, name).is_empty()) groups->put(vm, name, value);
  }
  return groups;
}

Array* indices_array(Vm& vm, const Matcher& matcher, const MatchRanges& ranges) {
  Array* indices = vm.new_array();
  for (const auto& range : ranges) {
    indices->push(range ? vm.new_array({Value::number(range->begin), Value::number(range->end)}) : Value::undefined());
  }
  put(vm, indices, "groups", groups_object(vm, matcher, *indices));
  return indices;
}

Completion<Value> match_array(Vm& vm, const Matcher& matcher, String* subject, const MatchRanges& ranges) {
  Array* result = vm.new_array();
  for (const auto& range : ranges) {
    if (range) TRY(charge_for_string(vm, static_cast<double>(range->end - range->begin)));
    result->push(captured_text(vm, subject, range));
  }
  put(vm, result, "index", Value::number(ranges[0].value_or(MatchRange{}).begin));
  put(vm, result, "input", subject);
  put(vm, result, "groups", groups_object(vm, matcher, *result));
  if (matcher.flags().has_indices) put(vm, result, "indices", indices_array(vm, matcher, ranges));
  return result;
}

Completion<Value> regexp_builtin_exec(Vm& vm, RegExpObject* regexp, String* subject) {
  const MatchRanges ranges = TRY(find_next(vm, regexp, subject));
  return ranges.empty() ? Value::null() : match_array(vm, regexp->matcher(), subject, ranges);
}

}  // namespace

Completion<MatchRanges> find_next(Vm& vm, RegExpObject* regexp, String* subject) {
  const PropertyKey last_index = vm.key(u"lastIndex");
  const std::uint64_t stored = TRY(to_length(vm, TRY(get(vm, regexp, last_index))));
  Matcher& matcher = *vm.keep(&regexp->matcher());
  const bool resumes = matcher.flags().global || matcher.flags().sticky;
  const std::uint64_t from = resumes ? stored : 0;
  MatchRanges ranges =
      from > subject->length() ? MatchRanges() : TRY(matcher.match(vm, subject, from, matcher.flags().sticky));
  if (resumes)
    TRY(set(vm, regexp, last_index, Value::number(ranges.empty() ? 0 : ranges[0].value_or(MatchRange{}).end)));
  if (!ranges.empty()) last_match(vm) = {subject, subject, ranges};
  return ranges;
}

Completion<Value> regexp_prototype_exec(Vm& vm, const NativeCall& call) {
  auto* regexp = TRY(this_as<RegExpObject>(vm, call, "RegExp.prototype"));
  return regexp_builtin_exec(vm, regexp, TRY(to_string(vm, call.argument(0))));
}

Completion<Value> regexp_exec(Vm& vm, Object* regexp, String* subject) {
  const Value exec = TRY(get(vm, regexp, "exec"));
  if (exec.is_callable()) {
    const Value result = TRY(call(vm, exec, regexp, {subject}));
    if (result.is_object() || result.is_null()) return result;
    return vm.throw_type_error("RegExp exec method returned something other than an Object or null");
  }
  if (auto* builtin = regexp->as<RegExpObject>()) return regexp_builtin_exec(vm, builtin, subject);
  return vm.throw_type_error("Method RegExp.prototype.exec called on incompatible receiver " +
                             describe_for_error(vm, regexp));
}

Completion<bool> regexp_matches(Vm& vm, Object* regexp, String* subject) {
  if (RegExpObject* builtin = as_untouched_regexp(vm, regexp)) return !TRY(find_next(vm, builtin, subject)).empty();
  return !TRY(regexp_exec(vm, regexp, subject)).is_null();
}

RegExpObject* as_untouched_regexp(Vm& vm, Object* object) {
  const Object* prototype = vm.builtin(kRegExpPrototype);
  const bool has_only_last_index = object->shape()->entries().size() == 1;
  if (!has_only_last_index || object->prototype() != prototype || prototype->has(Object::kModified)) return nullptr;
  return object->as<RegExpObject>();
}

Completion<Object*> this_regexp_like(Vm& vm, const NativeCall& call) {
  if (call.this_value.is_object()) return call.this_value.as_object();
  return throw_incompatible_receiver(vm, call, "RegExp.prototype");
}

Value captured_text(Vm& vm, String* subject, const std::optional<MatchRange>& range) {
  return range ? vm.substring(subject, range->begin, range->end - range->begin) : Value::undefined();
}

}  // namespace loopcast
