#include "builtins/arguments.h"
#include "builtins/library.h"
#include "lowering/compile.h"
#include "machine/made_source.h"

namespace loopcast {
namespace {

// https://tc39.es/ecma262/#sec-eval-x. A direct eval is an instruction, and never comes here.
Completion<Value> indirect_eval(Vm& vm, const NativeCall& call) {
  const Value source = call.argument(0);
  if (!source.is_string()) return source;
  const std::string text = source.as_string()->utf8();
  TRY(charge_for_source(vm, text));
  return run_compiled(vm, compile_eval(text, vm.current_site(), nullptr));
}

}  // namespace

constinit const ObjectSpec kEval{.name = "eval", .body = indirect_eval, .length = 1};

}  // namespace loopcast
