// The check command on folders, and what --fix does to files.

#include <gmock/gmock.h>

#include "end_to_end/scratch_folder.h"

namespace loopcast::end_to_end {
namespace {

using testing::HasSubstr;
using testing::Not;

using Check = ScratchFolder;

// Defines `puzzle FILE ANSWER`, for a snippet that prints 1, 2.
const std::string kSetUp =
    R"(puzzle() { printf 'setTimeout(() => console.log(2));\r\nconsole.log(1);\r\n// %s\r\n' "$2" >"$1"; }; )";

TEST_F(Check, WalksAFolderInOrder) {
  const Ran ran = run(kSetUp + R"(mkdir -p d/b d/node_modules d/.git; ln -s . d/loop; echo prose >d/notes.md
      for name in c.JS b/x.js a.js node_modules/n.js .git/g.js skipped.txt; do puzzle d/$name '2 1'; done
      puzzle d/right.js '1 2'; loopcast check d >out; code=$?; grep -v '^  [A-Z"]' out; exit $code)");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_EQ(ran.output,
            "d/a.js:3:4: wrong: line 1 of the output is \"1\", not \"2\"\n"
            "d/b/x.js:3:4: wrong: line 1 of the output is \"1\", not \"2\"\n"
            "d/c.JS:3:4: wrong: line 1 of the output is \"1\", not \"2\"\n"
            "\nFiles: 5. Snippets: 4.\n  1  right\n  3  wrong\n");
}

TEST_F(Check, ReturnsTheHighestExitCode) {
  EXPECT_EQ(run(kSetUp + R"(puzzle right.js '1 2'; puzzle wrong.js '2 1'; puzzle none.js 'tricky'; echo 'f(' >broken.js
      echo 'while (true) console.log(Math.random()); // Output: 1' >long.js
      for files in 'right.js none.js' wrong.js 'wrong.js missing.js' broken.js 'long.js wrong.js --max-steps 20' \
          'right.js --answer 2,1' '. --answer 1' '--fix -' ''; do
        loopcast check $files >/dev/null 2>&1; printf %s $?
      done)")
                .output,
            "012231222");
}

TEST_F(Check, FixesInPlace) {
  const Ran ran = run(kSetUp + R"(puzzle a.js '2, 1'; puzzle want '1, 2'; printf '\n// \377' | tee -a a.js >>want
      chmod 751 a.js; ln -s a.js link.js
      loopcast check --fix link.js >/dev/null && cmp a.js want && test -L link.js && stat -c %a a.js && ls -A)");
  EXPECT_EQ(ran.output, "751\na.js\nlink.js\nwant\n");
}

TEST_F(Check, EscapesAnnotationsForGitHub) {
  const Ran ran =
      run(R"(printf '%s\n' 'console.log("5%\r::stop"); // "6"' >'a,b.js'; loopcast check --format github a,b.js)");
  EXPECT_THAT(ran.output,
              HasSubstr("::error file=a%2Cb.js,line=1,col=31,title=loopcast::wrong: this call prints \"5%25"));
  EXPECT_THAT(ran.output, Not(HasSubstr("\r")));
}

}  // namespace
}  // namespace loopcast::end_to_end
