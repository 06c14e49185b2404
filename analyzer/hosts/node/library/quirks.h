#pragma once

#include <cstdint>

namespace loopcast {

// The microtasks that import() takes, measured by counting the links of a promise chain beside it.
struct ImportSteps {
  std::uint8_t first = 4;      // Until a new module is evaluated.
  std::uint8_t again = 1;      // The same for one that is loaded.
  std::uint8_t per_level = 2;  // More, for each level of imports below it.
  std::uint8_t after = 5;      // From the end of its evaluation until the promise settles.
  std::uint8_t failure = 4;
  std::uint8_t start = 1;       // Before all of these.
  std::uint8_t bare_start = 1;  // The same for 'fs' rather than 'node:fs'.

  bool operator==(const ImportSteps&) const = default;
};

// Where the libraries of Node, Deno and Bun differ. The defaults are the newest Node's.
struct LibraryQuirks {
  // Modules
  ImportSteps import_steps;
  bool imports_through_pool = false;  // import() reads files in the thread pool, so the loop turns meanwhile.
  bool requires_es_modules = true;
  bool evaluates_imports_in_turn = false;  // A module that awaits holds up its siblings, which is not modelled.
  bool exports_module_exports = true;      // The namespace of a CommonJS file has the name 'module.exports'.
  bool shows_require_stack = true;

  // events
  bool once_is_async = true;  // events.once takes two more microtasks.
  bool once_throws = false;   // Where it would reject at once.
  bool on_takes_close_events = true;
  bool emitter_has_domain = false;
  bool emitter_has_shape_mode = true;
  bool once_wrapper_is_bound = false;
  bool marks_listener_arrays = true;      // With Symbol(events.emitting).
  bool announces_removed_wrapper = true;  // To 'removeListener', for a `once` that was one of several listeners.

  // Timers
  bool warns_of_odd_delays = true;  // Negative ones and NaN.
  bool validates_promised_delay = true;
  bool clear_immediate_checks_kind = true;  // Else anything but an immediate upsets the count of them.

  // Other modules
  bool wraps_unexpected_error = true;  // Else assert.throws throws it again.
  bool merges_write_callbacks = true;  // Writes in a row that have the same callback share one tick.
  bool inherits_hides_super = true;
  bool write_callback_gets_null = true;  // Of process.stdout.write.
  bool pbkdf2_callback_gets_null = true;
  bool validates_exit_code = true;
  std::uint8_t fetch_abort_steps = 1;  // The microtasks until an aborted fetch is rejected.

  // Errors
  bool words_errors_as_node = true;  // Else the messages of the library's errors are marked as unknown.
  bool error_name_has_code = false;  // "TypeError [ERR_INVALID_ARG_TYPE]", and `code` is not enumerable.
  bool describes_received_value = true;

  bool operator==(const LibraryQuirks&) const = default;
};

class Vm;
const LibraryQuirks& library_quirks(Vm& vm);

}  // namespace loopcast
