#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

#include "end_to_end/shell.h"

namespace loopcast::end_to_end {

// Runs commands in an empty folder of the test's own.
class ScratchFolder : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(mkdtemp(folder_.data()), nullptr); }
  void TearDown() override { std::filesystem::remove_all(folder_); }
  [[nodiscard]] Ran run(const std::string& commands) const { return run_shell(folder_, commands); }

 private:
  std::string folder_ = std::filesystem::temp_directory_path() / "loopcast-XXXXXX";
};

}  // namespace loopcast::end_to_end
