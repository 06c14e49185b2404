// What golden files cannot show: the file system, pipes, terminals and raw bytes.

#include <gmock/gmock.h>

#include "end_to_end/scratch_folder.h"

namespace loopcast::end_to_end {
namespace {

using testing::HasSubstr;
using testing::Not;

using Program = ScratchFolder;

TEST_F(Program, ReadsStandardInputAndPipes) {
  EXPECT_EQ(run("echo 'console.log(1)' | loopcast --plain -").output, "1\n");
  EXPECT_EQ(run("echo 'console.log(2)' | loopcast --plain /dev/stdin").output, "2\n");
  EXPECT_EQ(run("mkfifo nobody-writes; loopcast --plain nobody-writes").exit_code, 0);
}

TEST_F(Program, RefusesFoldersAndDevices) {
  const Ran ran = run("echo 'console.log(1)' >fine.js; loopcast --plain . /dev/zero fine.js");
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_EQ(ran.output,
            ".: error: this is a folder, not a file [unreadable]\n"
            "/dev/zero: error: this is not a regular file [unreadable]\n"
            "1\n");
}

TEST_F(Program, ReadsImportsOnlyFromTheSnippetsFolder) {
  const Ran made = run(R"sh(
    mkdir -p app/lib app-private
    echo 'console.log("near")' >app/lib/near.js
    echo 'console.log("private")' >app-private/far.js
    ln -s ../app-private/far.js app/link.js
    ln -s lib/near.js app/alias.js)sh");
  ASSERT_EQ(made.exit_code, 0);
  const auto requiring = [&](const std::string& path) {
    return run("echo 'require(\"" + path + "\")' >app/main.js; loopcast --plain app/main.js 2>/dev/null").output;
  };
  EXPECT_EQ(requiring("./lib/near.js"), "near\n");
  EXPECT_EQ(requiring("./alias.js"), "near\n");
  EXPECT_EQ(requiring("./link.js"), "");
  EXPECT_EQ(requiring("../app-private/far.js"), "");
}

TEST_F(Program, ShowsEscapeSequencesExceptUnderPlain) {
  const std::string prepare =
      R"sh(name=$(printf 'a\033[2J.js'); printf '%s' 'console.log("\x1b[31mx\u009b")' >"$name"; )sh";
  for (const char* command : {"", "explain", "explain --format markdown", "explain --format mermaid", "compare"}) {
    const std::string output = run(prepare + "loopcast " + command + " \"$name\" \"$name\"").output;
    EXPECT_THAT(output, HasSubstr("x1b")) << command;
    EXPECT_THAT(output, Not(testing::AnyOf(HasSubstr("\x1b"), HasSubstr("\xC2\x9B")))) << command;
  }
  EXPECT_EQ(run(prepare + "loopcast --plain \"$name\"").output, "\x1b[31mx\xC2\x9B\n");
}

TEST_F(Program, SuggestsACommandThatCanBePasted) {
  const Ran ran = run(R"sh(
    name="it's \$(touch oops).js"
    echo '(async () => { await Promise.resolve(); console.log(1) })(); Promise.resolve().then(() => console.log(2))' >"$name"
    eval "$(loopcast "$name" | sed -n 's/.*`\(.*\)`.*/\1/p')" >/dev/null && ls)sh");
  EXPECT_EQ(ran.output, "it's $(touch oops).js\n");
}

TEST_F(Program, WritesValidJsonForAnyFileName) {
  const Ran ran = run(R"sh(loopcast --json "$(printf 'caf\351.js')")sh");
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.output, testing::StartsWith("{\"file\":\"caf\xEF\xBF\xBD.js\""));
}

TEST_F(Program, EndsQuietlyOnAClosedPipe) {
  EXPECT_EQ(run("trap '' PIPE; loopcast --plain -e 'for (let i = 0; i < 5e4; i++) console.log(i)' | head -1").output,
            "0\n");
}

TEST_F(Program, ReportsOutputThatCannotBeWritten) {
  const Ran ran = run("loopcast -e 'console.log(1)' >&-");
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.output, HasSubstr("cannot be written"));
}

TEST_F(Program, TakesItsLanguageFromTheLocale) {
  EXPECT_THAT(run("LC_ALL=zh_CN.UTF-8 loopcast -e 1").output, HasSubstr("没有任何输出"));
  EXPECT_THAT(run("LC_ALL=zh_CN.UTF-8 loopcast --lang en -e 1").output, HasSubstr("nothing is printed"));
}

TEST_F(Program, LogsOnlyWhenVerbose) {
  EXPECT_EQ(run("loopcast -e 1 >/dev/null").output, "");
  EXPECT_THAT(run("loopcast --verbose --runtime node20 -e 1 >/dev/null").output, HasSubstr("node20: orders 1"));
}

}  // namespace
}  // namespace loopcast::end_to_end
