#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "source/span.h"

namespace loopcast {

struct Fence {
  std::string language;  // In lower case; may be empty.
  Span span;             // From the opening mark to the end of the closing one.
  Span content;          // The lines in between.
  // The text of `content`, with spaces in place of the marks of any block quote around it.
  std::string text;
};

// The fenced code blocks of a Markdown text whose first byte is at `base`.
std::vector<Fence> find_fences(std::string_view text, Offset base);

// Replaces HTML's character references, such as `&gt;` and `&#39;`.
std::string decode_entities(std::string_view text);

}  // namespace loopcast
