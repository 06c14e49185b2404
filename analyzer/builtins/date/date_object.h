#pragma once

#include <optional>
#include <string>

#include "machine/vm.h"

namespace loopcast {

// The user's time zone is not known, so a date knows its time in UTC, or its local time, or neither.
struct Moment {
  Value time;                   // [[DateValue]]: a number, or an unknown one.
  std::optional<double> local;  // What LocalTime would give.
};

class DateObject final : public Object {
 public:
  DateObject(Shape* shape, const Moment& initial) : Object(shape), moment(initial) {}

  // What toISOString() gives, or "Invalid Date". For an unknown time it is wrapped in ⟨⟩.
  [[nodiscard]] std::string iso_text() const;
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(moment.time);
  }

  Moment moment;
};

DateObject* new_date(Vm& vm, const Moment& moment);

}  // namespace loopcast
