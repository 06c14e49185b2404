#pragma once

// The JavaScript helpers that rewritten code calls. Only those in use are printed.

#include <array>
#include <string>

#include "explain/promise_form/editor.h"
#include "hosts/profiles/profile.h"

namespace loopcast::promise_form {

// Each uses only those after it.
enum class Helper : std::uint8_t {
  kRunModule,
  kRunSteps,
  kIterateSteps,
  kDelegateTo,
  kOpenLoop,
  kIteratorOf,
  kCheckResult,
  kSignal,
  kPromiseOf,
  kCount,
};

class Driver {
 public:
  struct Needs {
    bool saves_natives = false;  // The snippet tampers with promises.
    bool finds_promise = false;  // It declares a `Promise` of its own.
  };
  Driver(const Editor& editor, const Profile& profile, Needs needs)
      : editor_(editor), quirks_(profile.engine), loop_(profile.loop), needs_(needs) {}

  // What to call it by.
  std::string use(Helper helper);
  // `wanted`, or that with a number if the snippet has the word anywhere.
  [[nodiscard]] std::string unused_name(std::string_view wanted) const;
  // What has to run before the snippet, and the functions that go below it.
  [[nodiscard]] std::string prologue() const;
  std::string definitions();

 private:
  [[nodiscard]] bool holds(std::string_view condition) const;
  [[nodiscard]] std::string fill(std::string_view pattern) const;

  const Editor& editor_;
  const EngineQuirks& quirks_;
  const LoopQuirks& loop_;
  Needs needs_;
  std::array<std::string, static_cast<std::size_t>(Helper::kCount)> names_;  // Empty until used.
};

}  // namespace loopcast::promise_form
