#pragma once

// The small pieces that sentences are made of.

#include <string>
#include <string_view>
#include <vector>

#include "source/source_map.h"
#include "source/text.h"

namespace loopcast {

// Valid UTF-8 in which control characters, and those that reorder text, are written as JavaScript escapes.
std::string visible(std::string_view text);

// At most `width` columns of the first line, with an ellipsis if there is more.
std::string shorten(std::string_view text, std::size_t width);

std::vector<std::string_view> split(std::string_view text, char separator);

// "3:14"
std::string to_string(Location location);
// The same, after the file's name if that is not the snippet itself. Empty for nowhere.
std::string place_of(const SourceMap& sources, Offset offset);

// A printed line, short and in quotation marks.
Text quote(std::string_view printed, std::size_t width = 36);

// "a, b, c"
Text join(const std::vector<Text>& items);
// "a, b and c"
Text join_with_and(const std::vector<Text>& items);
// "a; b"
Text join_clauses(const std::vector<Text>& clauses);
// With a capital letter and a full stop.
Text sentence(Text clause);
// One after the other, with the space that English wants between them.
Text join_sentences(const std::vector<Text>& sentences);

}  // namespace loopcast
