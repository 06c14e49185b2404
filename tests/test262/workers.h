#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace loopcast::test262 {

struct Result {
  enum class Verdict : std::uint8_t { kFailed, kPassed, kSkipped };
  Verdict verdict = Verdict::kFailed;
  std::string reason;
};

// Runs `task` for each index below `count`, in child processes, so that one which crashes or hangs only fails.
std::vector<Result> run_in_workers(std::size_t count, unsigned workers, const std::function<Result(std::size_t)>& task);

}  // namespace loopcast::test262
