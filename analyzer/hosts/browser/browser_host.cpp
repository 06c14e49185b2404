#include "hosts/run.h"

namespace loopcast {

Outcome run_in_browser(const RunSetup& setup) {
  return {.end = End::kUnsupported, .diagnostics = {{Severity::kError, "unsupported", verbatim(setup.profile.name)}}};
}

}  // namespace loopcast
