#pragma once

// The language server, from the outside.

#include <chrono>

#include "lsp/review.h"

namespace loopcast::lsp {

struct ServerOptions {
  Preferences preferences;  // Until the editor sends its own.
  ImportReader read_import;
  // A request for hints waits this long for fresh ones. Then it gets the last good ones, and a refresh later.
  std::chrono::milliseconds hint_patience{500};
  // Diagnostics compare many runtimes, so they wait for a pause in the typing.
  std::chrono::milliseconds typing_pause{50};
  // For work that is under way when the input ends.
  std::chrono::milliseconds parting_patience{2000};
};

// Serves until `exit` or the end of the input. False if `exit` came without `shutdown`.
bool serve(int input, int output, ServerOptions options);

}  // namespace loopcast::lsp
