#pragma once

#include <vector>

#include "machine/coroutine.h"
#include "machine/iteration.h"

namespace loopcast {

// https://tc39.es/ecma262/#sec-generator-objects
class Generator final : public NativeIterator {
 public:
  using NeedsNoDestructor = Generator;

  Generator(Shape* shape, Coroutine* coroutine)
      : NativeIterator(shape, method<ResumeMode::kNext>), coroutine_(coroutine) {}

  // next(), throw() or return().
  template <ResumeMode kMode>
  static Completion<Value> method(Vm& vm, const NativeCall& call) {
    return TRY(this_as<Generator>(vm, call, "[Generator].prototype"))->resume(vm, kMode, call.argument(0));
  }
  Completion<Value> step(Vm& vm) override;
  void trace(Tracer& tracer) const override;

 private:
  Completion<Value> resume(Vm& vm, ResumeMode mode, Value value);
  Completion<Value> run(Vm& vm, ResumeMode mode, Value value);

  Coroutine* coroutine_;
};

// https://tc39.es/ecma262/#sec-asyncgenerator-objects
class AsyncGenerator final : public Object {
 public:
  AsyncGenerator(Shape* shape, Coroutine* coroutine) : Object(shape), coroutine_(coroutine) {}

  // next(), throw() or return(). Requests are served in order.
  Completion<Value> request(Vm& vm, ResumeMode mode, Value value);
  // Takes what the body yielded, returned or threw, and goes on with the next request.
  Completion<void> continue_after(Vm& vm, Completion<Value> outcome);
  void trace(Tracer& tracer) const override;

 private:
  struct Request {
    ResumeMode mode;
    Value value;
    Promise* promise;
  };
  Completion<void> serve(Vm& vm);
  Completion<void> answer(Vm& vm, Completion<Value> outcome);
  Completion<Value> start(Vm& vm, const Request& request);

  Coroutine* coroutine_;
  std::vector<Request> requests_;
  std::size_t served_ = 0;
  bool is_serving_ = false;
};

}  // namespace loopcast
