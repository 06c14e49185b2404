#include "source/snippets.h"

#include <gtest/gtest.h>

#include <string>

namespace loopcast {
namespace {

using namespace std::string_view_literals;
using Form = Snippet::Form;

std::vector<Snippet> snippets_in(std::string name, std::string_view text) {
  return find_snippets(SourceFile(std::move(name), std::string(text), 1));
}

TEST(Snippets, TakeTheirFormFromTheNameAndTheText) {
  const struct {
    const char* name;
    std::string_view text;
    Form form;
  } cases[] = {
      {"a.js", "f()", Form::kCode},
      {"A.MJS", "f()", Form::kModule},
      {"a.cts", "f()", Form::kCommonJs},
      {"a.Html", "tea", Form::kPage},
      {"-", "\uFEFF\n<SCRIPT>f()</SCRIPT>", Form::kPage},
      {"a.js", "f('<script></script>')", Form::kCode},
      {"a.js", "```mjs\nf()\n```", Form::kModule},
  };
  for (const auto& [name, text, form] : cases) {
    const std::vector<Snippet> snippets = snippets_in(name, text);
    ASSERT_EQ(snippets.size(), 1U) << text;
    EXPECT_EQ(snippets[0].form, form) << name << ' ' << text;
  }
}

TEST(Snippets, AreTheFencesThatPrintAtTheirOwnLines) {
  const SourceFile file("post.md",
                        "```JS{1}\r\nconsole.log(1)\r\n```\r\n"
                        "```js\n1\n```\n"
                        "```python\nconsole.log(2)\n```\n"
                        "> ~~~\n> console.log(3 >\n> 2)\n> ~~~\n"
                        "- item\n\n  ```ts\n  console.log(4 as N)",
                        1);
  const std::vector<Snippet> snippets = find_snippets(file);
  ASSERT_EQ(snippets.size(), 3U);
  EXPECT_EQ(snippets[0].text, "console.log(1)");
  EXPECT_EQ(snippets[1].text, "  console.log(3 >\n  2)");
  EXPECT_EQ(snippets[2].text, "  console.log(4     )");
  EXPECT_EQ(file.locate(snippets[0].span.begin).line, 2U);
  EXPECT_EQ(file.locate(snippets[1].span.begin).line, 11U);
  EXPECT_EQ(file.locate(snippets[2].span.begin).line, 17U);
}

TEST(Snippets, SayWhyAFileHasNone) {
  const std::pair<Snippet, std::string_view> cases[] = {
      {snippets_in("a.js", "\xFF\xFE"sv)[0], "UTF-16"},
      {snippets_in("a.js", "f\0(\0)\0"sv)[0], "UTF-16"},
      {snippets_in("a.md", "# Title")[0], "no fenced block"},
  };
  for (const auto& [snippet, cause] : cases) {
    ASSERT_TRUE(snippet.error) << cause;
    EXPECT_NE(snippet.error->message.en.find(cause), std::string::npos) << snippet.error->message.en;
  }
}

TEST(Snippets, LoseTheirTypesButNotTheirWidth) {
  // clang-format off
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"const f = <T>(a: T, b?: 1): a is T => g<T>(a!) as T",
       "const f =    (a   , b    )         => g   (a )     "},
      {"interface A {} export type B = A; declare enum C {}",
       ";              ;                  ;                "},
      {"abstract class A implements B { private readonly a?: 1; abstract f(): 1 }",
       "         class A              {                  a    ; ;               }"},
      {"import { type A, b } from 'a'; function f(this: A, c) {}",
       "import {         b } from 'a'; function f(         c) {}"},
      {"a = b as C\n(d)",
       "a = b    ;\n(d)"},
      {"let a: A = 1; f(a b)",
       "let a    = 1; f(a b)"},
  };
  // clang-format on
  for (const auto& [typed, plain] : cases) EXPECT_EQ(snippets_in("a.ts", typed)[0].text, plain);
}

TEST(Snippets, RefuseTypeScriptThatRuns) {
  for (const char* text : {"enum A { B }", "namespace A { f() }", "class A { constructor(private b) {} }"}) {
    const Snippet snippet = snippets_in("a.ts", text)[0];
    ASSERT_TRUE(snippet.error) << text;
    EXPECT_EQ(snippet.error->code, "unsupported");
  }
}

TEST(Snippets, AreRereadAsTypeScriptOnlyIfThatIsValid) {
  Snippet typed = snippets_in("a.js", "let a: A")[0];
  ASSERT_TRUE(reread_as_typescript(typed));
  EXPECT_EQ(typed.text, "let a   ");
  EXPECT_TRUE(typed.note);
  Snippet broken = snippets_in("a.js", "let a: A = (")[0];
  EXPECT_FALSE(reread_as_typescript(broken));
}

}  // namespace
}  // namespace loopcast
