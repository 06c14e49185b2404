#pragma once

// One run of a snippet on one runtime: what it takes and what it gives.

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "hosts/clock/clock.h"
#include "hosts/profiles/profile.h"
#include "hosts/subject.h"
#include "machine/job.h"
#include "source/diagnostic.h"
#include "source/limits.h"

namespace loopcast {

class Chooser;
class Listener;

struct RunOptions {
  std::vector<std::string> clicks;  // Selectors of what the user clicks after the page has loaded.
  bool assume_defined = false;      // A name that nothing defines is an unknown value.
  // Budgets of one run. 0 lifts one. See docs/limits.md.
  std::uint64_t max_steps = 100'000'000;
  std::size_t max_heap_bytes = kUsualMemory;  // The limits on strings, BigInts, source and printed text follow it.
  std::size_t max_lines = 500'000;
  const std::atomic<bool>* cancelled = nullptr;
  Envelope envelope;
  bool stress_heap = false;
};

enum class Stream : std::uint8_t {
  kStdout,
  kStderr,
  kRuntime,  // What the runtime itself reports, such as an uncaught error.
};

// What one console call printed, or the writes to a stream up to a newline.
struct Line {
  std::string text;
  Stream stream = Stream::kStdout;
  bool ends_line = true;  // False for a write that no newline followed.
  Site site;
  // The job that printed it.
  const JobKind* job_kind = nullptr;  // Never null.
  Offset job_made_at = 0;
  std::optional<double> delay_ms;
};

enum class End : std::uint8_t { kExit, kUncaught, kUnhandledRejection, kStarved, kEndless, kLimit, kUnsupported };

std::string_view name_of(Stream stream);  // As the JSON has them.
std::string_view name_of(End end);

struct Outcome {
  std::vector<Line> lines;
  End end = End::kExit;
  int exit_code = 0;
  std::vector<Diagnostic> diagnostics;
  bool has_assumed = false;
  std::uint64_t steps = 0;
  std::uint64_t jobs = 0;
  std::uint64_t clock_work = 0;
  Schedule schedule;  // Only for a run with a listener.
};

struct RunSetup {
  Subject& subject;
  const Profile& profile;
  const RunOptions& options;
  Chooser& chooser;
  Listener* listener = nullptr;
};

// The subject must compile.
Outcome run_on_node(const RunSetup& setup);
Outcome run_in_browser(const RunSetup& setup);

}  // namespace loopcast
