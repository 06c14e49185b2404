// Each snippet in this folder is a test. Its `// RUN:` lines are shell commands, in which FILE is its name, and its
// `// EXIT:` and `// OUT:` lines are what they give. `golden_tests --update` rewrites those; read the diff.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <vector>

#include "end_to_end/shell.h"

namespace loopcast::golden {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kRun = "// RUN: ";
constexpr std::string_view kExit = "// EXIT: ";

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string transcript_of(std::string command, const fs::path& file) {
  for (std::size_t at = 0; (at = command.find("FILE", at)) != std::string::npos;) {
    command.replace(at, 4, file.filename());
  }
  const end_to_end::Ran ran = end_to_end::run_shell(file.parent_path(), command);
  std::string transcript = "\n" + std::string(kExit) + std::to_string(ran.exit_code) + "\n";
  for (const std::string& line : lines_of(ran.output))
    transcript += line.empty() ? "// OUT:\n" : "// OUT: " + line + "\n";
  return transcript;
}

class GoldenTest : public testing::Test {
 public:
  GoldenTest(fs::path file, bool updates) : file_(std::move(file)), updates_(updates) {}

  void TestBody() override {
    std::ostringstream contents;
    contents << std::ifstream(file_).rdbuf();
    const std::string text = contents.str();
    const std::string snippet = text.substr(0, text.find("\n" + std::string(kExit)));
    std::string actual;
    for (const std::string& line : lines_of(snippet)) {
      if (line.starts_with(kRun)) actual += transcript_of(line.substr(kRun.size()), file_);
    }
    ASSERT_NE(actual, "") << file_ << " has no RUN line";
    if (updates_) {
      std::ofstream(file_) << snippet << actual;
    } else {
      EXPECT_EQ(text.substr(snippet.size()), actual);
    }
  }

 private:
  fs::path file_;
  bool updates_;
};

}  // namespace
}  // namespace loopcast::golden

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  const bool updates = argc > 1 && std::string_view(argv[1]) == "--update";
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(LOOPCAST_ROOT "/tests/golden")) {
    if (file.extension() == ".cpp") continue;
    testing::RegisterTest("golden", file.stem().c_str(), nullptr, nullptr, file.c_str(), 1,
                          [file, updates] { return new loopcast::golden::GoldenTest(file, updates); });
  }
  return RUN_ALL_TESTS();
}
