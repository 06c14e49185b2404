#include "builtins/text_builder.h"

#include "machine/unknown.h"
#include "source/unicode.h"

namespace loopcast {

Completion<void> TextBuilder::append(Value value) {
  if (value.is_object()) value = TRY(to_primitive(vm_, value, PreferredType::kString));
  if (value.is_unknown()) return append(to_utf16(TRY(to_shown_text(vm_, value, is_unknown_))));
  return append(TRY(to_string(vm_, value))->view());
}

Completion<void> TextBuilder::append(std::u16string_view text) {
  const std::size_t length = text_.size() + text.size();
  if (length > text_.capacity()) TRY(vm_.check_string_length(static_cast<double>(length)));
  constexpr std::int64_t kUnitsPerStep = 2;
  constexpr std::int64_t kShort = 64;
  if (std::ssize(text) > kShort) TRY(vm_.spend(std::ssize(text) / kUnitsPerStep));
  text_ += text;
  return {};
}

Value TextBuilder::finish() {
  if (is_unknown_) return Unknown::make_text(vm_, to_utf8(text_));
  return vm_.string(text_);
}

}  // namespace loopcast
