#pragma once

#include <cstdlib>

#include "builtins/library.h"
#include "lowering/compile.h"
#include "machine/choice.h"
#include "machine/operations.h"
#include "machine/unknown.h"
#include "source/limits.h"

namespace loopcast {

// The language without a runtime around it.
class BareEngine final : public Host, public Chooser {
 public:
  explicit BareEngine(std::uint64_t steps = 1'000'000)
      : vm_(*this, *this,
            {.intrinsics = intrinsic_spec, .global = &kLanguageGlobals, .budget = {steps, kUsualMemory}}) {}

  Vm& vm() { return vm_; }

  Completion<Value> evaluate(std::string_view script) {
    return run_compiled(vm_, compile_eval(script, Site{}, nullptr));
  }

  // The value as it would print, or why the run stopped.
  std::string outcome(std::string_view script) {
    Completion<Value> result = evaluate(script);
    if (result.is_abrupt()) result = vm_.catch_exception();
    if (const auto& abort = vm_.aborted()) return abort->diagnostic.message.en;
    bool is_unknown = false;
    return to_shown_text(vm_, result.value(), is_unknown).release();
  }

 private:
  Completion<Value> import_dynamically(Vm& vm, Value /*specifier*/, Value /*options*/) override {
    return vm.unsupported("import()");
  }
  void trace(Tracer& /*tracer*/) const override {}
  std::size_t choose(const Choice& /*choice*/) override { std::abort(); }  // No test means to fork.

  Vm vm_;
};

}  // namespace loopcast
