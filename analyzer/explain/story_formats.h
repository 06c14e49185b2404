#pragma once

// A story as text to paste into a post. The snippet's own text is escaped, so it stays text.

#include <string>

#include "explain/story.h"

namespace loopcast {

std::string to_markdown(const Story& story, Language language);

// A sequence diagram of the stack, the queues and the console.
std::string to_mermaid(const Story& story, const Trace& trace, const SourceMap& sources, Language language);

}  // namespace loopcast
