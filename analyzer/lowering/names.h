#pragma once

// How syntax reads as a property name, a function name, or part of an error message.

#include <optional>
#include <string>

#include "syntax/ast.h"

namespace loopcast {

// The text of a key that is not computed.
std::u16string key_text(const ast::Node& key);

// An inline cache serves any name that is no array index.
bool is_cacheable(std::u16string_view name);
std::optional<std::u16string_view> cacheable_name(const ast::Key& key);

// https://tc39.es/ecma262/#sec-isanonymousfunctiondefinition
bool is_anonymous_function(const ast::Node& node);

bool is_undefined(const ast::Node& node);

// What V8 writes for an expression in "... is not a function".
std::string operand_text(const ast::Node& node);

// The same for "... is not iterable".
std::string iterable_text(const ast::Node& node);
std::string async_iterable_text(const ast::Node& node);

// What V8 calls the value that a pattern takes apart. Without a text it describes the value itself.
struct PatternSource {
  std::string text;
  std::string iterable_text;
  bool is_nested = false;

  static PatternSource of_declaration(const ast::Node& value);
  static PatternSource of_parameter(const ast::PatternElement& parameter);
};

}  // namespace loopcast
