// Hostile snippets end with an answer or a named limit, through every command, in 2 GB of address space.

#include <gmock/gmock.h>

#include "end_to_end/scratch_folder.h"

namespace loopcast::end_to_end {
namespace {

using testing::AnyOf;
using testing::HasSubstr;

#ifdef __SANITIZE_ADDRESS__
constexpr std::string_view kCap;  // The sanitizer reserves terabytes.
#else
constexpr std::string_view kCap = "ulimit -v 2000000; ";
#endif

struct Hostile {
  std::string name;
  std::string writes;  // A command that prints the snippet.
  int exit_code;
  std::vector<std::string> says;  // In the JSON.
};

// For the name of a failed test.
std::ostream& operator<<(std::ostream& out, const Hostile& snippet) { return out << snippet.name; }

std::string code(const std::string& text) { return "printf %s " + shell_word(text); }
std::string repeated(const std::string& text, int count) {
  return "yes " + shell_word(text) + " | head -n " + std::to_string(count);
}
std::string catching(const std::string& text) { return code("try { " + text + " } catch (e) { console.log(e.name) }"); }

std::vector<Hostile> hostile_snippets() {
  const std::string limit = R"("end":"limit")";
  const std::string range_error = R"("text":"RangeError")";
  const std::string before = R"("text":"before")";
  const auto after_log = [](const std::string& text) { return code("console.log('before'); " + text); };
  return {
      {"Brackets", repeated("[", 200'000) + "; " + repeated("]", 200'000), 3, {limit, "400 brackets", "no flag"}},
      {"Sum", code("console.log(") + "; " + repeated("1 +", 299'999) + "; " + code("1)"), 0, {R"("text":"300000")"}},
      {"DenseSource", repeated("1;", 600'000), 3, {limit, "words and signs", "--max-memory"}},
      {"LongSource", "head -c 9000000 /dev/zero | tr '\\0' ' '", 3, {limit, "8 MB", "--max-memory"}},
      {"RandomBytes", "seq 100000 | gzip", 2, {R"("orders":[])"}},
      {"DoublingString", after_log("for (let s = 'x'; ; ) s += s"), 3, {limit, before, "characters", "--max-memory"}},
      {"EscapedString", code("for (let s = '\"'; ; ) s = JSON.stringify(s)"), 3, {limit}},
      {"GrowingArray", after_log("for (const a = []; a.push([a]) > 0; );"), 3, {limit, before}},
      {"FilledArray", code("new Array(2 ** 32 - 1).fill(0)"), 3, {limit, "512 MB", "--max-memory"}},
      {"Backtracking",
       after_log("/(a+)+$/.test('a'.repeat(50) + 'b')"),
       3,
       {limit, before, "backtracks", "--max-steps"}},
      {"BigPower", code("10n ** 100000000n"), 3, {limit, "bits", "--max-memory"}},
      {"PowerPastV8", catching("2n ** 2n ** 40n"), 0, {range_error}},
      {"HugeEval", code("eval('1;'.repeat(3e7))"), 3, {limit, "--max-memory"}},
      {"DeepJson", catching("let a = []; for (let i = 0; i < 1e6; i++) a = [a]; JSON.stringify(a)"), 0, {range_error}},
      {"ToString", catching("String({ toString() { return `${this}` } })"), 0, {range_error}},
      {"Recursion", catching("(function f() { f() })()"), 0, {range_error}},
      {"Logging", code("for (let i = 1; i; i = (i * 7) % 1000003) console.log(i)"), 3, {limit, "--max-lines"}},
      {"LoggingLongLines", code("for (let i = 1; i; i++) console.log('x'.repeat(1e6))"), 3, {limit, "printed text"}},
      {"ManyLines", repeated("console.log('a line');", 20'000), 0, {R"("line":20000)"}},
  };
}

class HostileSnippet : public ScratchFolder, public testing::WithParamInterface<Hostile> {
 protected:
  [[nodiscard]] Ran run_capped(const std::string& commands) const { return run(std::string(kCap) + commands); }
  void write_snippet() const { ASSERT_EQ(run("{ " + GetParam().writes + "; } >a.js 2>/dev/null").exit_code, 0); }
};

TEST_P(HostileSnippet, GetsItsAnswerOrItsLimit) {
  write_snippet();
  EXPECT_EQ(run_capped("loopcast --json a.js >a.json").exit_code, GetParam().exit_code);
  for (const std::string& part : GetParam().says)
    EXPECT_EQ(run("grep -qF -e " + shell_word(part) + " a.json").exit_code, 0) << part;
}

// With smaller budgets, which only makes the test quicker.
TEST_P(HostileSnippet, CrashesNoCommand) {
  write_snippet();
  for (const std::string command :
       {"a.js", "a.js --runtime all --json", "explain a.js", "why a.js :1 :1", "compare a.js", "lower a.js",
        "check a.js --answer 1", "witness a.js", "view a.js -o a.html"}) {
    const Ran ran = run_capped("loopcast " + command + " --max-steps 200000 --max-memory 16 >/dev/null 2>&1");
    EXPECT_THAT(ran.exit_code, AnyOf(0, 1, 2, 3)) << command;
  }
}

INSTANTIATE_TEST_SUITE_P(limits, HostileSnippet, testing::ValuesIn(hostile_snippets()),
                         [](const auto& info) { return info.param.name; });

using Limits = ScratchFolder;

TEST_F(Limits, AreLiftedByTheirFlags) {
  const std::pair<std::string, std::string> rows[] = {
      {"--max-memory 0 -e 'try { for (let s = `x`; ; ) s += s } catch (e) { console.log(e.message) }'",
       "Invalid string length\n"},
      {"--max-memory 1024 -e 'console.log((1n << 2000000n) >> 1999999n)'", "2n\n"},
      {"--max-memory 1024 spaces.js", "1\n"},
      {"--max-lines 2 -e 'for (const i of [1, 2, 3]) console.log(i)' 2>/dev/null", "1\n2\n"},
      {"--max-lines 0 -e 'for (let i = 0; i <= 5e5; i++) console.log(i)' | tail -n 1", "500000\n"},
      {"--max-steps 0 -e 'console.log(/(a+)+$/.test(`a`.repeat(23) + `b`))'", "false\n"},
  };
  ASSERT_EQ(run("{ head -c 9000000 /dev/zero | tr '\\0' ' '; echo 'console.log(1)'; } >spaces.js").exit_code, 0);
  for (const auto& [arguments, output] : rows) EXPECT_EQ(run("loopcast --plain " + arguments).output, output);
}

TEST_F(Limits, LeaveFurtherRuntimesABriefBudget) {
  const std::string spin = " -e 'for (let i = 1; i; ) i = (i * 7) % 1000003' --max-steps 3000000";
  const std::string output = run("loopcast --runtime node20,node22" + spin).output;
  EXPECT_THAT(output, testing::AllOf(HasSubstr("3000000 steps"), HasSubstr("1000000 steps")));
}

TEST_F(Limits, DoNotMakeRuntimesDiffer) {
  const Ran ran =
      run("loopcast compare --max-steps 3000000 -e 'for (let i = 1; i; i = (i * 7) % 1000003) console.log(i)'");
  EXPECT_THAT(ran.output.substr(0, 100), HasSubstr("print the same"));
}

TEST_F(Limits, OfTheMachineEndWithAMessage) {
  if (kCap.empty()) GTEST_SKIP() << "AddressSanitizer cannot run under a cap";
  const Ran ran = run("ulimit -v 200000; loopcast --max-memory 0 -e 'for (const a = []; a.length < 1e9; ) a.push({})'");
  EXPECT_EQ(ran.exit_code, 3);
  EXPECT_THAT(ran.output, HasSubstr("run out of memory"));
}

TEST_F(Limits, AnInterruptKeepsTheFinishedAnswers) {
  const Ran ran = run(R"sh(
    mkfifo out
    { read -r answer; echo "$answer"; kill -INT "$(cat pid)"; } <out &
    sh -c 'echo $$ >pid; exec loopcast --plain --max-steps 0 -e "console.log(1)" -e "for (let i = 1; i; ) i = i * 7 % 1000003"' >out
    echo $?)sh");
  EXPECT_THAT(ran.output, testing::AllOf(testing::StartsWith("1\n"), testing::EndsWith("130\n")));
}

}  // namespace
}  // namespace loopcast::end_to_end
