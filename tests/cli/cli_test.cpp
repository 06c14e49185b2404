#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>

#include "cli/arguments.h"
#include "cli/diagnostics.h"
#include "cli/flags.h"
#include "cli/terminal.h"

namespace loopcast::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

template <typename Print>
std::string printed_by(const Print& print) {
  char* bytes = nullptr;
  std::size_t size = 0;
  std::FILE* stream = open_memstream(&bytes, &size);
  Terminal terminal(stream, Language::kEnglish);
  print(terminal);
  std::fclose(stream);
  std::string text(bytes, size);
  std::free(bytes);
  return text;
}

TEST(Arguments, FindsTheCommandAfterCommonFlags) {
  const Arguments arguments({"--runtime", "why", "explain", "compare", "--order=2"});
  EXPECT_EQ(arguments.error().en, "");
  EXPECT_EQ(arguments.command().name, "explain");
  EXPECT_EQ(arguments.text(flags::kRuntime), "why");
  EXPECT_EQ(arguments.number(flags::kOrder), 2U);
  EXPECT_THAT(arguments.operands(), ElementsAre("compare"));
}

TEST(Arguments, KeepsOperandsAndValuesAsTheyAre) {
  const Arguments arguments(
      {"why", "-e", "[1, 2]", "--click", "a,b", "--click", "#c", "[ 3, 4 ]", "-1", "", "--", "--x"});
  EXPECT_EQ(arguments.error().en, "");
  EXPECT_EQ(arguments.text(flags::kEval), "[1, 2]");
  EXPECT_THAT(arguments.all(flags::kClick), ElementsAre("a,b", "#c"));
  EXPECT_THAT(arguments.operands(), ElementsAre("[ 3, 4 ]", "-1", "", "--x"));
}

TEST(Arguments, NamesWhatIsWrong) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
      {{"--order", "1"}, "no flag --order"},
      {{"--max-steps", "-1"}, "whole number"},
      {{"--max-steps", "99999999999999999999"}, "whole number"},
      {{"--await", "old"}, "one of modern|legacy"},
      {{"a.js", "--runtime"}, "--runtime"},
  };
  for (const auto& [words, error] : cases) EXPECT_THAT(Arguments(words).error().en, HasSubstr(error));
}

TEST(Terminal, WrapsAtSpacesAndBetweenWideCharacters) {
  EXPECT_THAT(wrap("one two three unbreakable", 7), ElementsAre("one two", "three", "unbreakable"));
  EXPECT_THAT(wrap("一二三，四五", 6), ElementsAre("一二", "三，四", "五"));
}

TEST(Terminal, AlignsColumnsUnderWideText) {
  Table table({Table::Align::kRight, Table::Align::kLeft, Table::Align::kLeft});
  table.add({{"9"}, {"开始"}, {"a"}});
  table.add({{"10"}, {"end"}, {"b"}});
  table.add({{}, {"more"}, {}});
  EXPECT_EQ(printed_by([&](Terminal& terminal) { table.print(terminal, 0); }), " 9  开始  a\n10  end   b\n    more\n");
}

std::string bold_on_a_terminal() {
  const int screen = posix_openpt(O_RDWR | O_NOCTTY);
  grantpt(screen);
  unlockpt(screen);
  std::FILE* stream = fdopen(open(ptsname(screen), O_WRONLY | O_NOCTTY), "w");
  Terminal(stream, Language::kEnglish).print("x", Style::kBold);
  std::fflush(stream);
  std::string shown(64, '\0');
  shown.resize(read(screen, shown.data(), shown.size()));
  std::fclose(stream);
  close(screen);
  return shown;
}

TEST(Terminal, ColoursOnlyATerminalWithoutNoColor) {
  setenv("TERM", "xterm", 1);
  unsetenv("NO_COLOR");
  EXPECT_EQ(printed_by([](Terminal& terminal) { terminal.print("x", Style::kBold); }), "x");
  EXPECT_EQ(bold_on_a_terminal(), "\x1b[1mx\x1b[0m");
  setenv("NO_COLOR", "1", 1);
  EXPECT_EQ(bold_on_a_terminal(), "x");
}

// What is printed below the message, for an error at "bad".
std::string excerpt_of(const std::string& text) {
  SourceMap sources;
  const Offset begin = sources.add("a.js", text).span().begin + text.find("bad");
  const std::string all = printed_by([&](Terminal& terminal) {
    print_diagnostic(terminal, {.code = "test", .span = {begin, begin + 3}}, sources, "");
  });
  return all.substr(all.find('\n') + 1);
}

TEST(Diagnostics, PutTheCaretUnderTheSpan) {
  EXPECT_EQ(excerpt_of("\n\t变量 = bad;\r\n"), "  2 |     变量 = bad;\n    |            ^~~\n");
  EXPECT_EQ(excerpt_of("'\x1b' bad"), "  1 | '\\x1b' bad\n    |        ^~~\n");
  EXPECT_EQ(excerpt_of("\xEF\xBB\xBF"
                       "bad"),
            "  1 | bad\n    | ^~~\n");
}

TEST(Diagnostics, CutALongLineAroundTheCaret) {
  EXPECT_EQ(excerpt_of(std::string(5000, 'a') + "bad" + std::string(5000, 'z')),
            "  1 | ..." + std::string(70, 'a') + "bad" + std::string(67, 'z') + "...\n    | " + std::string(73, ' ') +
                "^~~\n");
}

}  // namespace
}  // namespace loopcast::cli
