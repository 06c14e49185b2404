#pragma once

#include "hosts/web/event_target.h"

namespace loopcast {

// The global object of the page or of a worker.
class GlobalScope final : public EventTarget {
 public:
  using EventTarget::EventTarget;
  static GlobalScope& current(Vm& vm) { return *static_cast<GlobalScope*>(vm.global()); }

  void trace(Tracer& tracer) const override {
    EventTarget::trace(tracer);
    tracer.visit(lexicals);
    tracer.visit(worker);
  }

  Object* lexicals = nullptr;
  EventTarget* worker = nullptr;  // The Worker object that stands for this scope. Null for the page.
  double busy_until_ms = 0;       // A worker computes beside the page, so its blocking only delays its messages.
  bool is_closed = false;
  bool is_reporting_error = false;
};

// Rows that the page's global object and a worker's share.
extern const ObjectSpec kGlobalScopeMembers;
extern const ObjectSpec kWindow;
// Rows of it that a snippet can declare anew, but not use.
extern const ObjectSpec kUnmodelledWindowMembers;

}  // namespace loopcast
