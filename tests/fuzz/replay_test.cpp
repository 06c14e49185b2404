// Each file of cases/TARGET/ is an input for that target. A finding is kept there once it is fixed.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "fuzz/targets.h"

namespace loopcast::fuzz {
namespace {

namespace fs = std::filesystem;

class FuzzCases : public testing::TestWithParam<Target> {};

void replay(const Target& target, const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  target.run(bytes.str());
  std::_Exit(0);
}

TEST_P(FuzzCases, BreakNoRule) {
  const fs::path folder = fs::path(LOOPCAST_ROOT) / "tests/fuzz/cases" / GetParam().name;
  ASSERT_FALSE(fs::is_empty(folder));
  for (const fs::path& path : fs::directory_iterator(folder)) {
    EXPECT_EXIT(replay(GetParam(), path), testing::ExitedWithCode(0), "") << path;
  }
}

INSTANTIATE_TEST_SUITE_P(fuzz, FuzzCases, testing::ValuesIn(kTargets),
                         [](const auto& info) { return std::string(info.param.name); });

}  // namespace
}  // namespace loopcast::fuzz
