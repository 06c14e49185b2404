#pragma once

#include <string>

#include "machine/vm.h"

namespace loopcast {

class Matcher;

class RegExpObject final : public Object {
 public:
  using Object::Object;

  [[nodiscard]] Matcher& matcher() const { return *matcher_; }
  void set_matcher(Matcher* matcher) { matcher_ = matcher; }

  [[nodiscard]] String* original_source() const;
  [[nodiscard]] String* original_flags() const;
  [[nodiscard]] std::u16string escaped_source() const;  // As the `source` property gives it.
  [[nodiscard]] std::u16string literal_text() const;    // "/a\/b/gi", with the flags in their usual order.
  void trace(Tracer& tracer) const override;

 private:
  Matcher* matcher_ = nullptr;
};

// https://tc39.es/ecma262/#sec-regexpcreate
Completion<RegExpObject*> regexp_create(Vm& vm, Value pattern, Value flags, Object* new_target = nullptr);
// https://tc39.es/ecma262/#sec-regexpinitialize
Completion<void> regexp_initialize(Vm& vm, RegExpObject& regexp, Value pattern, Value flags);
// https://tc39.es/ecma262/#sec-isregexp
Completion<bool> is_regexp(Vm& vm, Value value);

}  // namespace loopcast
