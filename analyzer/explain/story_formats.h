#pragma once

// A story as text to paste into a post. The snippet's own text is escaped, so it stays text.

#include <string>

#include "explain/story.h"

namespace loopcast {

// Escapes inline markup, which is enough for text that follows other text on its line.
std::string markdown_text(const std::string& text);

std::string to_markdown(const Story& story, Language language);

// A sequence diagram of the stack, the queues and the console.
std::string to_mermaid(const Story& story, const Trace& trace, const SourceMap& sources, Language language);

}  // namespace loopcast
