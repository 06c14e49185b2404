#pragma once

#include <map>

#include "machine/timeline.h"

namespace loopcast {

class BrowserHost;

// The clock as scripts read it. A worker that blocks runs ahead of the page's clock instead of moving it.
class WorkerTimeline final : public Timeline {
 public:
  explicit WorkerTimeline(BrowserHost& host) : host_(host) {}

  Instant now() override;
  Interval elapsed(Instant from, Instant to) override;
  bool has_elapsed(Instant from, Instant to, double ms) override;
  void block_until(Instant from, double ms) override;
  void block_for(double usual_ms, Interval possible_ms) override;

 private:
  [[nodiscard]] double lead_between(Instant from, Instant to) const;

  BrowserHost& host_;
  std::map<Instant, double> leads_;  // In milliseconds, of the readings that a busy worker took.
};

}  // namespace loopcast
