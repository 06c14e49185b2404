#pragma once

// The words that announce an answer, such as "Output:" and "运行结果：".

#include <cstddef>
#include <string_view>

namespace loopcast {

// Where the label at the start of a line ends, or 0 if there is none.
std::size_t label_length(std::string_view line);

// Whether a line of prose ends by announcing an answer.
bool announces_answer(std::string_view line);

// Whether a label or its sentence is about something else: changed code, a common guess, an exercise's goal.
bool casts_doubt(std::string_view line);

}  // namespace loopcast
