#pragma once

// A narration cut to a length that a person reads: repeats are folded, and the queues are put into words.

#include <span>

#include "explain/narration.h"

namespace loopcast {

// `rounds` repetitions of `period` items that are left out, from `first` on.
struct Fold {
  std::size_t first = 0;
  std::size_t period = 0;
  std::size_t rounds = 0;

  [[nodiscard]] std::size_t end() const { return first + period * rounds; }
};

// Items with the same key are alike. The first two rounds of a repeat stay.
std::vector<Fold> find_folds(std::span<const std::uint64_t> keys);

struct StoryLine {
  const TraceEvent* event = nullptr;  // None for an aside.
  std::string place;
  Text text;
  Text stack;  // For a line that is printed from inside a call.
};

struct StoryQueue {
  std::optional<Queue> queue;
  Text text;  // `microtasks: "a", "b"`
};

struct Chapter {
  TraceId step = kNoId;  // None for steps that are left out.
  Text title;            // "Step 3"
  Text heading;
  std::vector<StoryLine> lines;
  std::vector<StoryQueue> queues;
};

struct Story {
  std::vector<Text> opening;  // The runtime, and the order if there are several.
  Text legend;
  std::vector<Chapter> chapters;
  std::vector<Text> closing;
};

// How the trace ends, and how the run does.
std::vector<Text> tell_ending(const Trace& trace, const Order& order);

// `order` counts from 0. The story points into the trace.
Story tell_story(const Trace& trace, const SourceMap& sources, const Answer& answer, std::size_t order);

}  // namespace loopcast
