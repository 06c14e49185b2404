#pragma once

// What the functions of `fs` do, apart from when they do it.

#include "machine/spec.h"

namespace loopcast::file_operations {

// Each takes the arguments of the function of that name, without a callback, and acts at once.
Completion<Value> read_file(Vm& vm, const NativeCall& call);
Completion<Value> write_file(Vm& vm, const NativeCall& call);
Completion<Value> append_file(Vm& vm, const NativeCall& call);
Completion<Value> copy_file(Vm& vm, const NativeCall& call);
Completion<Value> rename(Vm& vm, const NativeCall& call);
Completion<Value> unlink(Vm& vm, const NativeCall& call);
Completion<Value> stat(Vm& vm, const NativeCall& call);
Completion<Value> access(Vm& vm, const NativeCall& call);
Completion<Value> exists(Vm& vm, const NativeCall& call);
Completion<Value> readdir(Vm& vm, const NativeCall& call);
Completion<Value> mkdir(Vm& vm, const NativeCall& call);
Completion<Value> open(Vm& vm, const NativeCall& call);
Completion<Value> close(Vm& vm, const NativeCall& call);

}  // namespace loopcast::file_operations
