#include <csignal>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/program.h"

int main(int argc, char** argv) {
  // Analysis leaves nothing to clean up, so a closed pipe just ends it, even if the parent ignored that signal.
  std::signal(SIGPIPE, SIG_DFL);
  // A write past the limit on file size then fails like any other, and its temporary file is removed.
  std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
  // Otherwise what each collection frees goes back to the kernel, and is faulted in again at once.
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
  return static_cast<int>(loopcast::cli::run_program({argv + 1, argv + argc}));
}
