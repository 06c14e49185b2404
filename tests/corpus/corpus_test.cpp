// Makes each snippet under corpus/ a test case, which holds the built program to the snippet's recording.
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "corpus/verdict.h"
#include "end_to_end/shell.h"
#include "source/tokens.h"

namespace loopcast::corpus {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Line, text, stream)

namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using Recording = std::map<std::string, std::vector<Result>>;  // By runtime.

constexpr int kExitBadInput = 2;
constexpr int kExitIncomplete = 3;
constexpr std::string_view kLowered = "lowered";  // Stands for a runtime in known_failures.txt.

struct KnownFailure {
  std::string snippet;
  std::string runtime;  // Or "*".
  std::string reason;
};

fs::path corpus_folder() { return fs::path(LOOPCAST_ROOT) / "corpus"; }

fs::path recording_path(const std::string& snippet) { return corpus_folder() / (snippet + ".json"); }

// Every file in a topic folder, relative to corpus/.
std::vector<fs::path> topic_files() {
  std::vector<fs::path> files;
  for (const fs::path& topic : fs::directory_iterator(corpus_folder())) {
    if (!fs::is_directory(topic) || topic.filename() == "recorder") continue;
    for (const fs::path& file : fs::recursive_directory_iterator(topic)) {
      if (file.parent_path().filename() == "parts") continue;
      files.push_back(file.lexically_relative(corpus_folder()));
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

bool is_snippet(const fs::path& file) {
  const fs::path extension = file.extension();
  return extension == ".js" || extension == ".cjs" || extension == ".mjs" || extension == ".ts" || extension == ".html";
}

std::vector<KnownFailure> read_known_failures() {
  std::vector<KnownFailure> failures;
  std::ifstream file(LOOPCAST_ROOT "/tests/corpus/known_failures.txt");
  for (std::string row; std::getline(file, row);) {
    if (row.empty() || row.starts_with('#')) continue;
    KnownFailure failure;
    std::string runtimes;
    std::istringstream fields(row);
    std::getline(fields >> failure.snippet >> runtimes >> std::ws, failure.reason);
    for (std::istringstream list(runtimes + ','); std::getline(list, failure.runtime, ',');)
      failures.push_back(failure);
  }
  return failures;
}

Recording read_recording(const std::string& snippet) {
  Recording recording;
  std::ifstream file(recording_path(snippet));
  if (!file) return recording;
  for (const Json& entry : Json::parse(file)) {
    for (const auto& [runtime, runs] : entry.at("runs").items()) {
      recording[runtime].push_back({entry.at("lines"), entry.at("status"), runs});
    }
  }
  return recording;
}

using end_to_end::shell_word;

struct Answer {
  int exit_code = -1;
  std::vector<Json> predictions;  // In the order of the recording's runtimes.
};

// The empty command predicts.
Answer ask(const std::string& subcommand, const fs::path& file, const Recording& recording) {
  std::string profiles;
  for (const auto& [runtime, results] : recording) profiles += (runtime == "webkit" ? "safari" : runtime) + ",";
  profiles.pop_back();
  const std::string command = "timeout 120 " + shell_word(LOOPCAST_PROGRAM) + " " + subcommand + " --json --runtime " +
                              shell_word(profiles) + " " + shell_word(file);
  FILE* pipe = popen(command.c_str(), "r");
  if (pipe == nullptr) return {};
  std::stringstream output;
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) output.put(static_cast<char>(c));
  const int status = pclose(pipe);

  Answer answer{.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -1};
  for (std::string row; std::getline(output, row);) answer.predictions.push_back(Json::parse(row));
  return answer;
}

std::vector<Order> orders_of(const Json& prediction, int exit_code) {
  std::vector<Order> orders;
  for (const Json& order : prediction.at("orders")) {
    orders.push_back({order.at("lines"), order.at("end"), order.value("rare", false)});
  }
  // A runtime that cannot parse a snippet prints nothing and dies.
  const Json& diagnostics = prediction.at("diagnostics");
  const auto is_syntax_error = [](const Json& d) {
    return d.at("severity") == "error" && d.at("code") != "unsupported";
  };
  if (orders.empty() && exit_code >= kExitBadInput &&
      std::any_of(diagnostics.begin(), diagnostics.end(), is_syntax_error)) {
    orders.push_back({.end = "uncaught"});
  }
  return orders;
}

class SnippetTest : public testing::Test {
 public:
  explicit SnippetTest(std::string snippet) : snippet_(std::move(snippet)) {}

  void TestBody() override {
    const Recording recording = read_recording(snippet_);
    ASSERT_FALSE(recording.empty()) << "nothing is recorded: run ./dev record corpus/" << snippet_;
    const Answer answer = ask("", corpus_folder() / snippet_, recording);
    ASSERT_THAT(answer.exit_code, testing::AnyOf(0, kExitBadInput, kExitIncomplete)) << "loopcast crashed or hung";
    ASSERT_EQ(answer.predictions.size(), recording.size()) << "each runtime gets one prediction";

    const std::vector<KnownFailure> known = read_known_failures();
    auto prediction = answer.predictions.begin();
    for (const auto& [runtime, results] : recording) {
      const std::string miss = find_miss(runtime, results, orders_of(*prediction, answer.exit_code));
      const std::string place = snippet_ + " " + runtime + ": ";
      if (is_listed(known, runtime)) {
        if (miss.empty()) ADD_FAILURE() << place << "passes, so take it out of known_failures.txt";
      } else if (!miss.empty()) {
        ADD_FAILURE() << place << miss << "\n  diagnostics " << prediction->at("diagnostics");
      }
      ++prediction;
    }
  }

 private:
  bool is_listed(const std::vector<KnownFailure>& known, const std::string& runtime) const {
    return std::any_of(known.begin(), known.end(), [&](const KnownFailure& failure) {
      return failure.snippet == snippet_ && (failure.runtime == runtime || failure.runtime == "*");
    });
  }

  std::string snippet_;
};

bool has_async_or_await(const std::string& code) {
  const std::vector<Token> tokens = tokenize(code);
  return std::any_of(tokens.begin(), tokens.end(),
                     [](const Token& token) { return is_one_of(token.text, "async await"); });
}

// Holds what `loopcast lower` makes of a snippet to the recording of the snippet itself.
class LoweredTest : public testing::Test {
 public:
  explicit LoweredTest(std::string snippet) : snippet_(std::move(snippet)) {}

  void SetUp() override {
    std::string folder = (fs::temp_directory_path() / "loopcast-lowered-XXXXXX").string();
    ASSERT_NE(mkdtemp(folder.data()), nullptr);
    lowered_ = fs::path(folder) / fs::path(snippet_).filename();
    const fs::path parts = (corpus_folder() / snippet_).parent_path() / "parts";
    if (fs::exists(parts)) fs::copy(parts, lowered_.parent_path() / "parts", fs::copy_options::recursive);
  }
  void TearDown() override { fs::remove_all(lowered_.parent_path()); }

  void TestBody() override {
    std::string misses;
    for (const auto& entry : read_recording(snippet_)) misses += miss_on({entry});
    const std::vector<KnownFailure> known = read_known_failures();
    const bool is_listed = std::any_of(known.begin(), known.end(), [&](const KnownFailure& failure) {
      return failure.snippet == snippet_ && failure.runtime == kLowered;
    });
    EXPECT_EQ(misses.empty(), !is_listed) << (is_listed ? "passes, so take it out of known_failures.txt" : misses);
  }

 private:
  // `one` is the recording of a single runtime.
  std::string miss_on(const Recording& one) {
    const auto& runtime = one.begin()->first;
    const auto& results = one.begin()->second;
    const auto miss_in = [&](const Answer& answer) {
      return find_miss(runtime, results, orders_of(answer.predictions.at(0), answer.exit_code));
    };
    // A snippet that the runtime cannot parse, or that is itself mispredicted, says nothing about its rewrite.
    const Answer original = ask("", corpus_folder() / snippet_, one);
    const Json& prediction = original.predictions.at(0);
    const Json& said = prediction.at("diagnostics");
    const bool lacks_syntax =
        std::any_of(said.begin(), said.end(), [](const Json& d) { return d.at("code") == "missing-syntax"; });
    if (prediction.at("orders").empty() || lacks_syntax || !miss_in(original).empty()) return "";
    const Json form = ask("lower", corpus_folder() / snippet_, one).predictions.at(0);
    if (form.at("code").is_null()) return runtime + ": " + form.at("diagnostics").dump() + "\n";
    std::ofstream(lowered_) << form.at("code").get<std::string>();
    // In these the words are also names, or attributes of a script.
    const bool has_other_uses = lowered_.extension() == ".html" ||
                                is_one_of(lowered_.stem().string(), "any-keywords-as-names xhr-ready-states");
    EXPECT_TRUE(has_other_uses ? ask("lower", lowered_, one).predictions.at(0).at("functions").empty()
                               : !has_async_or_await(form.at("code")));
    const std::string miss = miss_in(ask("", lowered_, one));
    return miss.empty() ? "" : runtime + ": " + miss + "\n";
  }

  std::string snippet_;
  fs::path lowered_;
};

TEST(CorpusFiles, EachKnownFailureNamesARecordingAndAReason) {
  for (const KnownFailure& failure : read_known_failures()) {
    const Recording recording = read_recording(failure.snippet);
    EXPECT_TRUE(failure.runtime == "*" || failure.runtime == kLowered ? !recording.empty()
                                                                      : recording.contains(failure.runtime))
        << failure.snippet << " is not recorded on " << failure.runtime;
    EXPECT_NE(failure.reason, "") << failure.snippet;
  }
}

TEST(CorpusFiles, EachRecordingHasItsSnippet) {
  for (const fs::path& file : topic_files()) {
    if (file.extension() != ".json" || !is_snippet(file.stem())) continue;
    EXPECT_TRUE(fs::exists(corpus_folder() / file.parent_path() / file.stem())) << file;
  }
}

// "-" and "." mean something in a --gtest_filter.
std::string identifier(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return text;
}

void register_snippets() {
  for (const fs::path& file : topic_files()) {
    if (!is_snippet(file)) continue;
    const std::string suite = "corpus/" + identifier(file.parent_path());
    const std::string name = identifier(file.extension() == ".js" ? file.stem() : file.filename());
    testing::RegisterTest(suite.c_str(), name.c_str(), nullptr, nullptr, (corpus_folder() / file).c_str(), 1,
                          [file] { return new SnippetTest(file); });
    std::stringstream code;
    code << std::ifstream(corpus_folder() / file).rdbuf();
    if (!has_async_or_await(code.str())) continue;
    testing::RegisterTest(("lowered/" + identifier(file.parent_path())).c_str(), name.c_str(), nullptr, nullptr,
                          (corpus_folder() / file).c_str(), 1, [file] { return new LoweredTest(file); });
  }
}

}  // namespace
}  // namespace loopcast::corpus

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  loopcast::corpus::register_snippets();
  return RUN_ALL_TESTS();
}
