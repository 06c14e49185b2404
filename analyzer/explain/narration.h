#pragma once

// A trace in sentences.

#include "explain/trace.h"

namespace loopcast {

struct Note {
  const TraceEvent* event = nullptr;
  Text text;
};

// What there is to say about one step.
struct Passage {
  Text heading;  // Why this runs now, and what it is.
  std::vector<Note> notes;
};

// A passage for each step. The notes point into the trace.
std::vector<Passage> narrate(const Trace& trace, const SourceMap& sources);

}  // namespace loopcast
