#include "source/regexp/syntax.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "source/unicode.h"

namespace loopcast {
namespace {

using ::testing::ElementsAre;

RegExpSyntax parse(std::u16string_view pattern, std::u16string_view letters = u"") {
  return parse_regexp(pattern, parse_regexp_flags(letters).value_or(RegExpFlags{}));
}

TEST(RegExpSyntax, ReportsErrorsAsV8Does) {
  struct Row {
    std::string pattern;
    std::string flags;
    std::string problem;
  };
  const Row rows[] = {
      {"(", "", "Unterminated group"},
      {")", "g", "Unmatched ')'"},
      {"[", "", "Unterminated character class"},
      {"*", "", "Nothing to repeat"},
      {"a{2,1}", "", "numbers out of order in {} quantifier"},
      {"\\", "", "\\ at end of pattern"},
      {"(?x)", "", "Invalid group"},
      {"(?<a>)(?<a>)", "", "Duplicate capture group name"},
      {"\\k<a>(?<b>)", "", "Invalid named capture referenced"},
      {"(?<=a)*", "", "Invalid quantifier"},
      {"a{", "u", "Incomplete quantifier"},
      {"\\1", "u", "Invalid escape"},
      {"[\\d-a]", "u", "Invalid character class"},
      {"\\p{letter}", "u", "Invalid property name"},
      {"[a&&b--c]", "v", "Invalid set operation in character class"},
      {"[^\\q{ab}]", "v", "Negated character class may contain strings"},
      {"(?ii:)", "", "Repeated flag in flag group"},
  };
  for (const auto& [pattern, flags, problem] : rows) {
    std::string expected = "Invalid regular expression: /";
    expected.append(pattern).append("/").append(flags).append(": ").append(problem);
    EXPECT_EQ(parse(to_utf16(pattern), to_utf16(flags)).error, expected);
  }
}

TEST(RegExpSyntax, IsLenientOnlyWithoutTheUnicodeFlag) {
  for (const std::string pattern : {"a{", "]", "\\1", "\\k", "\\c", "[\\d-a]", "(?=a)*", "\\p{letter}", "\\u1"}) {
    EXPECT_EQ(parse(to_utf16(pattern)).error, "") << pattern;
    EXPECT_NE(parse(to_utf16(pattern), u"u").error, "") << pattern;
  }
}

TEST(RegExpSyntax, LetsAlternativesShareAName) {
  EXPECT_THAT(parse(u"(?<a>x)(y)|(?<a>z)").group_names, ElementsAre(u"", u"a", u"", u"a"));
  EXPECT_NE(parse(u"(?:(?<a>x)|y)(?<a>z)").error, "");
}

TEST(RegExpSyntax, RefusesRepeatedUnknownAndClashingFlags) {
  for (const std::u16string_view letters : {u"gg", u"x", u"uv"}) EXPECT_FALSE(parse_regexp_flags(letters));
}

TEST(RegExpSyntax, GivesUpOnDeepNestingWithoutCallingItAnError) {
  for (const char16_t bracket : {u'(', u'['}) {
    const RegExpSyntax syntax = parse(std::u16string(50'000, bracket), u"v");
    EXPECT_TRUE(syntax.is_too_large);
    EXPECT_EQ(syntax.error, "");
  }
}

}  // namespace
}  // namespace loopcast
