#pragma once

// A function of Node's library that works in the thread pool and then calls back or settles a promise.

#include "hosts/node/loop/node_loop.h"

namespace loopcast {

struct PoolFunction {
  JobKind with_callback;
  JobKind with_promise;
  // It acts when the work is done. What it throws is the function's error.
  NativeBody act;
  // Checks the arguments, and says how much work it is.
  Completion<PoolWork> (*plan)(Vm&, const NativeCall&, bool is_promised);
  // A letter for each argument that is a path: `r` if it reads that file, `w` if it changes it.
  std::string_view paths;
  bool LibraryQuirks::*passes_null = nullptr;  // For no error, unless this quirk is off.
};

// These are `unsupported` on a runtime whose I/O is not modelled.
Completion<void> require_io(Vm& vm, const JobKind& kind);
Completion<Value> call_with_callback(Vm& vm, const NativeCall& call, const PoolFunction& function);
Completion<Value> call_with_promise(Vm& vm, const NativeCall& call, const PoolFunction& function);
Completion<Value> call_blocking(Vm& vm, const NativeCall& call, const PoolFunction& function);

template <const PoolFunction& kFunction>
constexpr PropertySpec callback_method(std::string_view name, std::uint8_t length) {
  return method(name, length, [](Vm& vm, const NativeCall& call) { return call_with_callback(vm, call, kFunction); })
      .with(OnUnknown::kAccept);
}
template <const PoolFunction& kFunction>
constexpr PropertySpec promise_method(std::string_view name, std::uint8_t length) {
  return method(name, length, [](Vm& vm, const NativeCall& call) { return call_with_promise(vm, call, kFunction); })
      .with(OnUnknown::kAccept);
}
template <const PoolFunction& kFunction>
constexpr PropertySpec blocking_method(std::string_view name, std::uint8_t length) {
  return method(name, length, [](Vm& vm, const NativeCall& call) { return call_blocking(vm, call, kFunction); })
      .with(OnUnknown::kAccept);
}

}  // namespace loopcast
