#pragma once

#include "machine/frame.h"
#include "machine/timeline.h"
#include "machine/vm.h"

namespace loopcast {

class CycleWatch {
 public:
  explicit CycleWatch(Vm& /*vm*/) {}
  void clock_is_not_there_yet(Instant /*from*/, Interval /*ms*/) {}
  [[nodiscard]] bool is_recording() const { return false; }
  void time_passes() {}
  Completion<void> job_starts(const Job& /*job*/) { return {}; }
  Completion<void> instruction_starts(Frame& /*frame*/) { return {}; }
  void trace(Tracer& /*tracer*/) const {}
};

}  // namespace loopcast
