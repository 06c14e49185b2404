#pragma once

// The words that announce an answer, such as "Output:" and "运行结果：".

#include <cstddef>
#include <initializer_list>
#include <string_view>

namespace loopcast {

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

// Where the label at the start of a line ends, or 0 if there is none.
std::size_t label_length(std::string_view line);

// Whether a line of prose ends by announcing an answer.
bool announces_answer(std::string_view line);

// Whether a label or its sentence is about something else: changed code, a common guess, an exercise's goal.
bool casts_doubt(std::string_view line);

}  // namespace loopcast
