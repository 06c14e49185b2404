// An input is a line of flags, a line of pattern, and the subject.

#include "builtins/bare_engine.h"
#include "builtins/regexp/exec.h"
#include "fuzz/targets.h"
#include "source/unicode.h"

namespace loopcast::fuzz {
namespace {

// UTF-8 cannot hold a lone surrogate, so U+E000 to U+E7FF stand for them.
String* string_of(Vm& vm, std::string_view bytes) {
  std::u16string text = to_utf16(bytes);
  for (char16_t& unit : text) unit -= unit >= 0xE000 && unit <= 0xE7FF ? 0x800 : 0;
  return vm.string(text);
}

Completion<void> try_pattern(Vm& vm, std::string_view input) {
  String* flags = string_of(vm, take_line(input));
  String* pattern = string_of(vm, take_line(input));
  String* subject = string_of(vm, input);
  RegExpObject* regexp = TRY(regexp_create(vm, pattern, flags));

  const MatchRanges found = TRY(regexp->matcher().match(vm, subject, 0, false));
  for (const std::optional<MatchRange>& range : found) {
    require(!range || (range->begin <= range->end && range->end <= subject->length()), "a group lies in the subject");
  }
  const MatchRanges there = TRY(regexp->matcher().match(vm, subject, found.empty() ? 0 : found[0]->begin, true));
  require(found.empty() ? there.empty() : !there.empty() && there[0]->end == found[0]->end,
          "a search and an anchored match agree");

  TRY(regexp_create(vm, vm.string(regexp->escaped_source()), flags));
  TRY(invoke(vm, regexp, "exec", {subject}));
  TRY(invoke(vm, subject, "replace", {regexp, subject}));
  TRY(invoke(vm, subject, "split", {regexp}));
  return {};
}

}  // namespace

void regexp(std::string_view input) {
  BareEngine engine(50'000);
  std::ignore = try_pattern(engine.vm(), input);
}

}  // namespace loopcast::fuzz
