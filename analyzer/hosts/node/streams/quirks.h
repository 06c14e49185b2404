#pragma once

#include <cstdint>

namespace loopcast {

// When `finished` and `pipeline` take a stream to be done.
enum class FinishedDesign : std::uint8_t {
  kEndOrFinish,
  kWaitsForClose,  // If the stream is going to emit it.
  kReadsState,     // Likewise, and it sees what has happened before the call. `pipeline` calls back from a tick.
};

// What `for await` gets from a Readable.
enum class StreamIterator : std::uint8_t {
  kPromiseChain,
  kGeneratorOnEvents,
  kGeneratorOnFinished,
  kDirect,  // No generator, so a chunk that is there costs no microtask of its own.
};

// How Readable.from takes values from its source.
enum class FromDesign : std::uint8_t {
  kNeverCloses,  // It awaits every step and value, and reads 16 ahead.
  kAwaitsAll,
  kAwaitsThenables,
  kAwaitsSyncThenables,  // Only those of a synchronous source.
};

// Where the streams of Node's versions differ. The defaults are the newest Node's.
struct StreamQuirks {
  // Life
  bool has_close_event = true;  // Else `destroy` ends the stream instead, and errors have no codes.
  bool auto_destroys = true;
  bool remembers_errors = true;  // An error stops the stream and is emitted once. Else it is emitted at once.
  bool has_construct = true;
  bool construct_callback_is_deferred = true;
  bool construct_takes_extra_tick = false;
  bool hooks_may_be_async = false;  // A promise from `_final` and its like stands for the callback.
  std::uint8_t buffer_kib = 64;

  // Reading
  bool readable_event_is_deferred = true;  // And its listener stops the flow.
  bool rearms_readable_event = true;
  bool end_repeats_readable_event = true;
  bool reads_after_destroy = false;
  bool errors_stop_events = true;  // Even one thrown by `_read` stops 'data', 'end' and 'finish', and goes to writes.
  bool skips_idle_ticks = true;    // No tick is queued for a read in progress, or for a write that nobody waits for.
  bool destroyed_ignores_flow = true;
  bool reads_one_chunk = true;  // `read()` does not join the buffer, and the end is announced once, on demand.
  StreamIterator iterator = StreamIterator::kDirect;
  FromDesign from = FromDesign::kAwaitsSyncThenables;

  // Writing
  bool acts_eagerly = false;  // 'drain' may follow `end`, and pipes, Transforms and files wait for no first demand.
  bool defers_final = false;  // And a Transform works only when it is read from.
  bool write_callback_gets_null = true;
  bool pipe_catches_errors = true;
  FinishedDesign finished = FinishedDesign::kReadsState;

  bool operator==(const StreamQuirks&) const = default;
};

}  // namespace loopcast
