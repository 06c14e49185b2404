#pragma once

// An HTML text as plain data.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/span.h"

namespace loopcast {

struct PageAttribute {
  std::string name;   // In lower case.
  std::string value;  // With entities decoded.
  Span value_span;    // Without quotes. For a handler such as `onclick`, this is the code.
};

struct PageNode {
  enum class Kind : std::uint8_t { kElement, kText, kComment };
  Kind kind = Kind::kElement;
  std::string name;  // An element's, in lower case.
  std::string text;  // Of a text or comment, with LF line ends. Entities are decoded outside <script> and <style>.
  std::vector<PageAttribute> attributes;
  std::vector<PageNode> children;  // Nested at most 256 deep; deeper elements become siblings, as in browsers.
  Span span;                       // An element's start tag. Unknown for an element that the markup only implies.
  Span code;                       // What is between the tags of a <script>.

  [[nodiscard]] const PageAttribute* attribute(std::string_view wanted) const;
};

enum class ScriptType : std::uint8_t { kNone, kClassic, kModule };

// kNone for other elements, and for a <script> that holds data or another language.
ScriptType script_type(const PageNode& node);

// The <html> element, which always has a <head> and a <body>. The first byte of `text` is at `base`.
// Gives nothing for markup too broken or too deeply nested to read in reasonable time.
std::optional<PageNode> read_page(std::string_view text, Offset base);

// What `innerHTML = text` would make.
std::optional<std::vector<PageNode>> read_page_fragment(std::string_view text, Offset base);

// The classic and module scripts under `root`, in document order.
std::vector<const PageNode*> scripts_of(const PageNode& root);

}  // namespace loopcast
