#pragma once

#include <cstdint>

namespace loopcast {

// How a runtime prints values. The defaults are the newest Node's, which the other runtimes use too.
struct ConsoleQuirks {
  // Lines and braces
  bool one_entry_per_line = true;  // Else "{ a: 1,\n  b: 2 }", 60 columns, and no columns for long arrays.
  bool breaks_around_multiline_entry = true;
  bool indents_collections = true;       // Entries of maps, sets and promises count as nested.
  bool breaks_before_long_value = true;  // Else before any nested value that spans lines.
  bool measures_display_width = true;    // Else columns are aligned by code units.
  bool limits_collections = true;        // "... 2 more items" in maps and sets.
  bool limits_strings = true;            // "... 2 more characters"

  // Strings and keys
  bool varies_quotes = true;   // "it's"
  bool escapes_in_hex = true;  // '\x0B', also for U+007F to U+009F; else '\u000b'.
  bool escapes_lone_surrogates = true;
  bool brackets_symbol_keys = false;  // { [Symbol(a)]: 1 }

  // What kind of object it is
  bool shows_tags = true;  // Object [Generator] {}, [Object: null prototype], [Arguments], [Map] past the depth.
  bool shows_odd_prototypes = true;  // Object <[Object: null prototype] {}> {}, and subclasses of Date and RegExp.
  bool shows_subclasses = true;      // Of errors, functions and boxed values; also [Map Entries].
  bool shows_sizes = true;           // Map(2)
  bool shows_classes = true;         // [class A], [Function (anonymous)], and {} for A.prototype.
  bool numbers_cycles = true;        // <ref *1>
  bool marks_proxies = true;         // Proxy({ a: 1 })
  bool runs_proxy_traps = false;
  bool shows_buffer_contents = true;  // [Uint8Contents], and how many bytes of a Buffer are left out.
  bool brackets_byte_length = true;
  bool registers_inspect_symbol = true;  // util.inspect.custom is Symbol.for('nodejs.util.inspect.custom').
  bool calls_inspect_method = false;     // A method named `inspect` is a custom inspection.

  // Errors
  bool hides_repeated_error_keys = true;  // A `name` or `message` that the stack already shows.
  bool shows_error_cause = true;          // And `errors`.

  // Format strings
  bool inspects_all_arguments = true;  // Also %s of an object, -0 and %c. Else String() is used after a first string.
  bool percent_s_honours_to_primitive = true;
  bool formats_symbol_as_nan = true;  // Else %d of a symbol throws.

  // The console's methods
  bool centers_table_cells = false;
  bool measures_table_cells = true;  // By display width, else by code units.
  bool assert_throws = false;
  bool assert_inspects_first_value = true;
  bool has_inspector_only_methods = false;  // table and dirxml print nothing.

  bool operator==(const ConsoleQuirks&) const = default;
};

}  // namespace loopcast
