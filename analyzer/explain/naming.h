#pragma once

// What explanations call the things in a trace. A job goes by the line that it will print.

#include "explain/trace.h"

namespace loopcast {

class Naming {
 public:
  Naming(const Trace& trace, const SourceMap& sources) : trace_(trace), sources_(sources) {}

  // In a list: `"tea"`, or `then at 3:4` for one that prints nothing.
  [[nodiscard]] Text label(TraceId job) const;
  // In a sentence: `the then callback ("tea")`, or `the then callback at 3:4`.
  [[nodiscard]] Text job(TraceId job) const;
  // Adds what the job will print, if anything.
  [[nodiscard]] Text with_output(TraceId job, const Text& text) const;
  // `the then callback at 3:4`, whatever it prints.
  [[nodiscard]] Text job_by_place(TraceId job) const;
  [[nodiscard]] Text paused_function(TraceId job) const;
  // "Promise.race"
  [[nodiscard]] std::string combinator(TraceId job) const;
  [[nodiscard]] Text promise(TraceId promise) const;
  // `script › main › log`
  [[nodiscard]] Text stack(const TraceEvent& event) const;
  [[nodiscard]] std::string place(Offset offset) const;

  // Why a pair of hidden microtasks is needed, as a clause.
  [[nodiscard]] const Phrase& hidden_cost(TraceId job) const;

 private:
  [[nodiscard]] Text kind_of(TraceId job) const;
  [[nodiscard]] Text origin_of(const TracedPromise& traced) const;
  [[nodiscard]] Text printed_by(const TracedJob& job) const;
  [[nodiscard]] std::string_view word_at(Offset offset) const;

  const Trace& trace_;
  const SourceMap& sources_;
};

// "the microtask queue"
Text queue_noun(Queue queue);
Text frame_name(const StackFrame& frame);

}  // namespace loopcast
