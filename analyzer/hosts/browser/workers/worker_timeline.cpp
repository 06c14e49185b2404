#include "hosts/browser/workers/worker_timeline.h"

#include "hosts/browser/browser_host.h"

namespace loopcast {

Instant WorkerTimeline::now() {
  const Instant reading = host_.clock().now();
  const GlobalScope& scope = GlobalScope::current(host_.vm());
  const double lead = scope.worker != nullptr ? scope.busy_until_ms - host_.clock().usual_now_ms() : 0;
  if (lead > 0) leads_[reading] = lead;
  return reading;
}

double WorkerTimeline::lead_between(Instant from, Instant to) const {
  const auto lead = [&](Instant reading) { return leads_.contains(reading) ? leads_.at(reading) : 0; };
  return lead(to) - lead(from);
}

Interval WorkerTimeline::elapsed(Instant from, Instant to) {
  const Interval range = host_.clock().elapsed(from, to);
  return {range.low + lead_between(from, to), range.high + lead_between(from, to)};
}

bool WorkerTimeline::has_elapsed(Instant from, Instant to, double ms) {
  return host_.clock().has_elapsed(from, to, ms - lead_between(from, to));
}

void WorkerTimeline::block_until(Instant from, double ms) {
  if (GlobalScope::current(host_.vm()).worker == nullptr) return host_.clock().block_until(from, ms);
  block_for(std::max(ms - elapsed(from, now()).low, 0.0), {});
}

void WorkerTimeline::block_for(double usual_ms, Interval possible_ms) {
  GlobalScope& scope = GlobalScope::current(host_.vm());
  if (scope.worker == nullptr) return host_.clock().block_for(usual_ms, possible_ms);
  scope.busy_until_ms = std::max(scope.busy_until_ms, host_.clock().usual_now_ms()) + usual_ms;
}

}  // namespace loopcast
