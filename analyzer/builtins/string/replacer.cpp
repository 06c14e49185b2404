#include "builtins/string/replacer.h"

#include "builtins/string/strings.h"
#include "source/digits.h"

namespace loopcast {

Completion<Replacer> Replacer::make(Vm& vm, String* subject, Value replacement) {
  return Replacer(vm, subject, replacement.is_callable() ? replacement : TRY(to_string(vm, replacement)));
}

Completion<void> Replacer::replace(std::size_t position, Values captures, Value groups) {
  TRY(vm_.spend());
  const std::u16string text = TRY(replacement_.is_string() ? get_substitution(position, captures, groups)
                                                           : call_function(position, captures, groups));
  // A subclass of RegExp may report matches that overlap.
  if (position < copied_) return {};
  TRY(append_checked(vm_, result_, subject_->view().substr(copied_, position - copied_)));
  copied_ = position + captures[0].as_string()->length();
  return append_checked(vm_, result_, text);
}

Completion<Value> Replacer::finish() {
  if (copied_ < subject_->length()) TRY(append_checked(vm_, result_, subject_->view().substr(copied_)));
  return checked_string(vm_, result_);
}

Completion<std::u16string> Replacer::call_function(std::size_t position, Values captures, Value groups) {
  std::vector<Value> arguments(captures.begin(), captures.end());
  arguments.push_back(Value::number(position));
  arguments.emplace_back(subject_);
  if (!groups.is_undefined()) arguments.push_back(groups);
  return std::u16string(TRY(to_text(vm_, TRY(call(vm_, replacement_, Value::undefined(), arguments)))));
}

// https://tc39.es/ecma262/#sec-getsubstitution
Completion<std::u16string> Replacer::get_substitution(std::size_t position, Values captures, Value groups) {
  if (!groups.is_undefined()) groups = TRY(to_object(vm_, groups));
  std::u16string text;
  for (std::u16string_view rest = replacement_.as_string()->view(); !rest.empty();) {
    TRY(append_checked(vm_, text, TRY(expand(rest, position, captures, groups))));
  }
  return text;
}

// Takes a `$` pattern or plain text from the start of `rest`, and gives what it stands for.
Completion<std::u16string_view> Replacer::expand(std::u16string_view& rest, std::size_t position, Values captures,
                                                 Value groups) {
  const auto take = [&rest](std::size_t count, std::u16string_view meaning) {
    rest.remove_prefix(count);
    return meaning;
  };
  const std::u16string_view subject = subject_->view();
  const std::u16string_view matched = captures[0].as_string()->view();
  const char16_t sign = rest.size() > 1 && rest[0] == '$' ? rest[1] : u'\0';
  if (sign == '$') return take(2, u"$");
  if (sign == '&') return take(2, matched);
  if (sign == '`') return take(2, subject.substr(0, position));
  if (sign == '\'') return take(2, subject.substr(std::min(position + matched.size(), subject.size())));
  if (is_ascii_digit(sign)) {
    const std::size_t first = digit_value(sign);
    const bool has_two =
        rest.size() > 2 && is_ascii_digit(rest[2]) && first * 10 + digit_value(rest[2]) < captures.size();
    const std::size_t index = has_two ? first * 10 + digit_value(rest[2]) : first;
    if (index >= 1 && index < captures.size()) {
      return take(has_two ? 3 : 2, captures[index].is_undefined() ? u"" : captures[index].as_string()->view());
    }
  }
  if (const std::size_t end = sign == '<' && !groups.is_undefined() ? rest.find('>') : kNotFound; end != kNotFound) {
    const Value capture = TRY(get(vm_, groups, vm_.key(rest.substr(2, end - 2))));
    return take(end + 1, capture.is_undefined() ? u"" : TRY(to_text(vm_, capture)));
  }
  const std::u16string_view plain = rest.substr(0, rest.find('$', 1));
  return take(plain.size(), plain);
}

}  // namespace loopcast
