// A cell that native code forgets to root is freed at once when every safepoint collects.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "explore/predict.h"

namespace loopcast {
namespace {

namespace fs = std::filesystem;

const SourceFile* add_file(SourceMap& sources, const fs::path& path) {
  if (!fs::is_regular_file(path)) return nullptr;
  std::stringstream text;
  text << std::ifstream(path).rdbuf();
  return &sources.add(path.string(), text.str());
}

std::vector<std::string> first_log(const fs::path& snippet, bool stress_heap) {
  SourceMap sources;
  const SourceFile& file = *add_file(sources, snippet);
  const Subject::Form form = snippet.extension() == ".mjs" ? Subject::Form::kModule : Subject::Form::kScript;
  Subject subject(sources, std::string(file.text()), file.span().begin,
                  snippet.extension() == ".html" ? Subject::Form::kPage : form, snippet.filename().string(),
                  [&](const std::string& path) { return add_file(sources, snippet.parent_path() / path); });
  const PredictOptions options{.run = {.stress_heap = stress_heap}, .first_order_only = true};
  const Prediction prediction =
      predict(subject, *find_profile(snippet.parent_path().filename() == "browser" ? "chrome" : "node"), options);
  std::vector<std::string> log;
  if (prediction.orders.empty()) return log;
  for (const Line& line : prediction.orders[0].lines) log.push_back(line.text);
  return log;
}

class StressedHeap : public testing::TestWithParam<std::string> {};

TEST_P(StressedHeap, ChangesNoOutput) {
  int snippets = 0;
  for (const fs::path& file : fs::directory_iterator(fs::path(LOOPCAST_ROOT "/corpus") / GetParam())) {
    if (file.extension() != ".js" && file.extension() != ".mjs" && file.extension() != ".html") continue;
    ++snippets;
    EXPECT_EQ(first_log(file, true), first_log(file, false)) << file;
  }
  EXPECT_GT(snippets, 0);
}

std::vector<std::string> topics() {
  std::vector<std::string> names;
  for (const fs::path& folder : fs::directory_iterator(LOOPCAST_ROOT "/corpus")) {
    if (fs::is_directory(folder) && folder.filename() != "recorder") names.push_back(folder.filename().string());
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Corpus, StressedHeap, testing::ValuesIn(topics()),
                         [](const auto& topic) { return topic.param; });

}  // namespace
}  // namespace loopcast
