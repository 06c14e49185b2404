#pragma once

#include <map>
#include <memory>
#include <string>

#include "lowering/code.h"
#include "test262/suite.h"

namespace loopcast::test262 {

// Runs tests through the same parser, lowering, machine and module loader as any snippet.
class Runner {
 public:
  Runner(std::string suite, bool stress_heap) : suite_(std::move(suite)), stress_heap_(stress_heap) {}

  // Why the test fails, as sloppy or as strict code; empty if it passes.
  std::string failure_of(const Test& test);

 private:
  std::string failure_of(const Test& test, const std::string& source);
  const std::shared_ptr<const Program>& harness(const std::string& name);

  std::string suite_;
  bool stress_heap_;
  std::map<std::string, std::shared_ptr<const Program>> harness_;
};

}  // namespace loopcast::test262
