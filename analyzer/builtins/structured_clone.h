#pragma once

#include "machine/object.h"

namespace loopcast {

// What a host adds to structured cloning.
class CloneHost {
 public:
  // Throws its DataCloneError.
  virtual Abrupt throw_uncloneable(Vm& vm, std::string_view message) = 0;
  // The copy of one of its own objects, or empty for any object that is not its own.
  virtual Completion<Value> clone_own_object(Vm& /*vm*/, Object& /*object*/) { return Value::empty(); }
  // The same, for an object in the transfer list.
  virtual Completion<Value> transfer_own_object(Vm& /*vm*/, Object& /*object*/) { return Value::empty(); }

 protected:
  ~CloneHost() = default;
};

// Serializes and deserializes in one pass: https://html.spec.whatwg.org/multipage/structured-data.html
// An unknown value is passed on as it is.
Completion<Value> structured_clone(Vm& vm, CloneHost& host, Value value, Values transfer = {});

}  // namespace loopcast
