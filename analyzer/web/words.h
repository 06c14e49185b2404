#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>

#include "source/messages/page.h"

namespace loopcast {

// The stepper's own prose and `more`, in both languages, by name. Placeholders are left for the script to fill.
nlohmann::ordered_json page_words(std::span<const messages::page::Word> more = {});

}  // namespace loopcast
