// The methods of RegExp.prototype behind String's match, matchAll, replace, search and split.

#include <algorithm>

#include "builtins/library.h"
#include "builtins/regexp/exec.h"
#include "builtins/string/replacer.h"
#include "builtins/string/strings.h"
#include "machine/iteration.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

Completion<std::uint64_t> get_last_index(Vm& vm, Object* regexp) {
  return to_length(vm, TRY(get(vm, regexp, "lastIndex")));
}
Completion<void> set_last_index(Vm& vm, Object* regexp, std::uint64_t index) {
  return set(vm, regexp, "lastIndex", Value::number(index));
}

// A walk over the matches of any RegExp-like object in one string.
struct Scan {
  Object* regexp;
  String* subject;
  bool is_global = false;
  bool is_unicode = false;

  Completion<String*> read_flags(Vm& vm) {
    String* letters = TRY(to_string(vm, TRY(get(vm, regexp, "flags"))));
    is_global = is_among('g', letters->view());
    is_unicode = is_among('u', letters->view()) || is_among('v', letters->view());
    return letters;
  }

  // https://tc39.es/ecma262/#sec-advancestringindex
  [[nodiscard]] std::uint64_t advance(std::uint64_t index) const {
    if (!is_unicode || index >= subject->length()) return index + 1;
    std::size_t at = index;
    next_code_point(subject->view(), at);
    return at;
  }

  // The next match or null. In a global scan it also gives the matched text, and steps over an empty one.
  Completion<Value> next(Vm& vm, String** matched = nullptr) const {
    TRY(vm.spend());
    const Value result = TRY(regexp_exec(vm, regexp, subject));
    if (result.is_null() || !is_global) return result;
    String* text = TRY(to_string(vm, TRY(get_index(vm, result, 0))));
    if (text->length() == 0) TRY(set_last_index(vm, regexp, advance(TRY(get_last_index(vm, regexp)))));
    if (matched != nullptr) *matched = text;
    return result;
  }
};

Completion<Scan> start_scan(Vm& vm, const NativeCall& call) {
  Object* regexp = TRY(this_regexp_like(vm, call));
  return Scan{regexp, TRY(to_string(vm, call.argument(0)))};
}

// Goes on with a copy, so that the original's lastIndex stays as it is.
Completion<void> switch_to_copy(Vm& vm, Scan& scan, bool makes_sticky) {
  const Value constructor = TRY(species_constructor(vm, scan.regexp, vm.builtin(kRegExpConstructor)));
  std::u16string letters(TRY(scan.read_flags(vm))->view());
  if (makes_sticky && !is_among('y', letters)) letters += 'y';
  scan.regexp = TRY(construct(vm, constructor, {scan.regexp, vm.string(letters)}));
  return {};
}

Completion<std::uint64_t> count_captures(Vm& vm, Value result) {
  return std::max<std::uint64_t>(TRY(length_of_array_like(vm, result.as_object())), 1) - 1;
}

Completion<Value> regexp_match(Vm& vm, const NativeCall& call) {
  Scan scan = TRY(start_scan(vm, call));
  TRY(scan.read_flags(vm));
  if (!scan.is_global) return scan.next(vm);
  TRY(set_last_index(vm, scan.regexp, 0));
  Array* matches = vm.new_array();
  while (true) {
    const RootScope round(vm);
    String* matched = nullptr;
    if (TRY(scan.next(vm, &matched)).is_null()) break;
    matches->push(matched);
  }
  return matches->length() > 0 ? matches : Value::null();
}

Completion<void> replace_match(Vm& vm, Replacer& replacer, Value result, std::uint32_t subject_length) {
  const std::uint64_t count = TRY(count_captures(vm, result));
  std::vector<Value> captures{TRY(to_string(vm, TRY(get_index(vm, result, 0))))};
  const double position =
      std::clamp<double>(TRY(to_integer_or_infinity(vm, TRY(get(vm, result, "index")))), 0, subject_length);
  for (std::uint64_t group = 1; group <= count; ++group) {
    TRY(vm.spend());
    const Value capture = TRY(get_index(vm, result, group));
    captures.push_back(capture.is_undefined() ? capture : TRY(to_string(vm, capture)));
  }
  return replacer.replace(static_cast<std::size_t>(position), captures, TRY(get(vm, result, "groups")));
}

// With a template for a replacement no JavaScript runs between the matches, so none needs an array.
Completion<Value> replace_directly(Vm& vm, const Scan& scan, RegExpObject* regexp, Replacer& replacer) {
  std::vector<Value> captures;
  do {
    const RootScope round(vm);
    const MatchRanges ranges = TRY(find_next(vm, regexp, scan.subject));
    if (ranges.empty()) break;
    captures.clear();
    for (const auto& range : ranges) captures.push_back(captured_text(vm, scan.subject, range));
    const MatchRange whole = ranges[0].value_or(MatchRange{});
    TRY(replacer.replace(whole.begin, captures));
    if (scan.is_global && whole.begin == whole.end) TRY(set_last_index(vm, regexp, scan.advance(whole.end)));
  } while (scan.is_global);
  return replacer.finish();
}

Completion<Value> regexp_replace(Vm& vm, const NativeCall& call) {
  Scan scan = TRY(start_scan(vm, call));
  Replacer replacer = TRY(Replacer::make(vm, scan.subject, call.argument(1)));
  TRY(scan.read_flags(vm));
  if (scan.is_global) TRY(set_last_index(vm, scan.regexp, 0));
  if (RegExpObject* untouched = as_untouched_regexp(vm, scan.regexp);
      untouched != nullptr && !call.argument(1).is_callable() &&
      std::ranges::all_of(untouched->matcher().group_names(), &std::u16string::empty)) {
    return replace_directly(vm, scan, untouched, replacer);
  }
  Array* results = vm.new_array();
  do {
    const RootScope round(vm);
    const Value result = TRY(scan.next(vm));
    if (result.is_null()) break;
    results->push(result);
  } while (scan.is_global);
  for (const Value result : results->elements()) {
    const RootScope round(vm);
    TRY(replace_match(vm, replacer, result, scan.subject->length()));
  }
  return replacer.finish();
}

Completion<Value> regexp_search(Vm& vm, const NativeCall& call) {
  const Scan scan = TRY(start_scan(vm, call));
  const Value previous = TRY(get(vm, scan.regexp, "lastIndex"));
  if (!same_value(previous, Value::integer(0))) TRY(set_last_index(vm, scan.regexp, 0));
  const Value result = TRY(scan.next(vm));
  if (!same_value(TRY(get(vm, scan.regexp, "lastIndex")), previous)) TRY(set(vm, scan.regexp, "lastIndex", previous));
  return result.is_null() ? Value::integer(-1) : get(vm, result, "index");
}

// One search stands for all the attempts that would fail, and no match needs an array.
Completion<Value> split_directly(Vm& vm, const Scan& scan, Matcher& matcher, std::uint32_t limit) {
  Array* pieces = vm.new_array();
  const std::size_t length = scan.subject->length();
  std::size_t start = 0;
  for (std::size_t at = 0; at < length && pieces->length() < limit;) {
    const RootScope round(vm);
    const MatchRanges ranges = TRY(matcher.match(vm, scan.subject, at, false));
    const MatchRange whole = ranges.empty() ? MatchRange{length, length} : ranges[0].value_or(MatchRange{});
    if (whole.begin == length) break;
    last_match(vm) = {scan.subject, scan.subject, ranges};
    if (whole.end == start) {
      at = scan.advance(at);
      continue;
    }
    pieces->push(vm.substring(scan.subject, start, whole.begin - start));
    for (std::size_t group = 1; group < ranges.size() && pieces->length() < limit; ++group) {
      pieces->push(captured_text(vm, scan.subject, ranges[group]));
    }
    at = start = whole.end;
  }
  if (pieces->length() < limit) pieces->push(vm.substring(scan.subject, start, length));
  return pieces;
}

Completion<Value> regexp_split(Vm& vm, const NativeCall& call) {
  Scan scan = TRY(start_scan(vm, call));
  TRY(switch_to_copy(vm, scan, true));
  scan.is_global = false;
  Array* pieces = vm.new_array();
  const std::uint32_t limit = call.argument(1).is_undefined() ? UINT32_MAX : TRY(to_uint32(vm, call.argument(1)));
  const std::u16string_view text = scan.subject->view();
  if (limit == 0 || (text.empty() && !TRY(scan.next(vm)).is_null())) return pieces;

  if (const RegExpObject* untouched = as_untouched_regexp(vm, scan.regexp);
      untouched != nullptr && untouched->matcher().flags().sticky)
    return split_directly(vm, scan, untouched->matcher(), limit);
  std::uint64_t start = 0;
  for (std::uint64_t at = 0; at < text.size() && pieces->length() < limit;) {
    const RootScope round(vm);
    TRY(set_last_index(vm, scan.regexp, at));
    const Value result = TRY(scan.next(vm));
    const std::uint64_t end =
        result.is_null() ? start : std::min<std::uint64_t>(TRY(get_last_index(vm, scan.regexp)), text.size());
    if (end == start) {
      at = scan.advance(at);
      continue;
    }
    pieces->push(vm.string(text.substr(start, at - start)));
    at = start = end;
    const std::uint64_t count = pieces->length() < limit ? TRY(count_captures(vm, result)) : 0;
    for (std::uint64_t group = 1; group <= count && pieces->length() < limit; ++group) {
      TRY(vm.spend());
      pieces->push(TRY(get_index(vm, result, group)));
    }
  }
  if (pieces->length() < limit) pieces->push(vm.string(text.substr(start)));
  return pieces;
}

// https://tc39.es/ecma262/#sec-regexp-string-iterator-objects
struct RegExpStringIterator final : Object {
  RegExpStringIterator(Shape* shape, const Scan& started) : Object(shape), scan(started) {}
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(scan.regexp);
    tracer.visit(scan.subject);
  }

  Scan scan;
  bool is_done = false;
};

Completion<Value> regexp_string_iterator_next(Vm& vm, const NativeCall& call) {
  auto* iterator = TRY(this_as<RegExpStringIterator>(vm, call, "%RegExpStringIterator%.prototype"));
  const Value result = iterator->is_done ? Value::null() : TRY(iterator->scan.next(vm));
  iterator->is_done = result.is_null() || !iterator->scan.is_global;
  return create_iterator_result(vm, result.is_null() ? Value::undefined() : result, result.is_null());
}

constexpr PropertySpec kIteratorMethods[] = {
    method("next", 0, regexp_string_iterator_next),
    text("@@toStringTag", "RegExp String Iterator").with(kConfigurable),
};

constinit const ObjectSpec kRegExpStringIteratorPrototype{
    .name = "RegExp String Iterator.prototype", .properties = kIteratorMethods, .prototype = &kIteratorPrototype};

Completion<Value> regexp_match_all(Vm& vm, const NativeCall& call) {
  Scan scan = TRY(start_scan(vm, call));
  Object* original = scan.regexp;
  TRY(switch_to_copy(vm, scan, false));
  TRY(set_last_index(vm, scan.regexp, TRY(get_last_index(vm, original))));
  return vm.make<RegExpStringIterator>(vm.shape_for(kRegExpStringIteratorPrototype), scan);
}

constexpr PropertySpec kMethods[] = {
    method("@@match", 1, regexp_match),     method("@@matchAll", 1, regexp_match_all),
    method("@@replace", 2, regexp_replace), method("@@search", 1, regexp_search),
    method("@@split", 2, regexp_split),
};

}  // namespace

constinit const ObjectSpec kRegExpSymbolMethods{.name = "RegExp.prototype", .properties = kMethods};

}  // namespace loopcast
