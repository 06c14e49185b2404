#include "source/page.h"

#include <gtest/gtest.h>

#include <string>

namespace loopcast {
namespace {

std::string outline(const PageNode& node) {
  if (node.kind != PageNode::Kind::kElement)
    return (node.kind == PageNode::Kind::kComment ? "!'" : "'") + node.text + "'";
  std::string text = "(" + node.name;
  for (const PageAttribute& attribute : node.attributes) text += " " + attribute.name + "=" + attribute.value;
  for (const PageNode& child : node.children) text += " " + outline(child);
  return text + ")";
}

// The trees are those of Chromium's DOMParser.
TEST(Page, IsBuiltAsInABrowser) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"", "(html (head) (body))"},
      {"<!DOCTYPE html>\n<title>t</title><P ID=a>x", "(html (head (title 't')) (body (p id=a 'x')))"},
      {"<html lang=zh><body class='a &amp; b'>茶<!--c--></body></html>",
       "(html lang=zh (head) (body class=a & b '茶' !'c'))"},
      {"<p>a & b < c > d &lt;&#39;&nope;", "(html (head) (body (p 'a & b < c > d <'&nope;')))"},
      {"<ul><li>a<br>b<li>c</ul></i>d", "(html (head) (body (ul (li 'a' (br) 'b') (li 'c')) 'd'))"},
      {"<b></i x>a</div><script>b</script>", "(html (head) (body (b 'a' (script 'b'))))"},
      {"<table><tr><td>a<td>b</table>", "(html (head) (body (table (tbody (tr (td 'a') (td 'b'))))))"},
      {"<div><script>a<b && '</div>&lt;'</script>", "(html (head) (body (div (script 'a<b && '</div>&lt;''))))"},
  };
  for (const auto& [markup, tree] : cases) EXPECT_EQ(outline(read_page(markup, 1).value()), tree) << markup;
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(Page, IsRefusedOnlyIfLargeAndBroken) {
  EXPECT_TRUE(read_page(repeated("<p>a</p>\n", 20'000), 1));
  EXPECT_FALSE(read_page(repeated("<a <b '", 6'000), 1));
  EXPECT_FALSE(read_page(repeated("<div>", 200'000), 1));
}

TEST(Page, EndsAScriptThatLiesDeep) {
  const PageNode page = read_page(repeated("<div>", 2000) + "<script>a<b</SCRIPT ><p>", 1).value();
  EXPECT_EQ(outline(*scripts_of(page).at(0)), "(script 'a<b')");
}

TEST(Page, ListsTheScriptsThatRunWithTheirCode) {
  constexpr std::string_view kMarkup =
      "<script> a() </script><!-- <script>b()</script> --><script type=importmap>{}</script>"
      "<div><script type='module' defer>c()</script></div>";
  const PageNode page = read_page(kMarkup, 5).value();
  const std::vector<const PageNode*> scripts = scripts_of(page);
  ASSERT_EQ(scripts.size(), 2U);
  const auto code = [&](const PageNode* script) {
    return kMarkup.substr(script->code.begin - 5, script->code.end - script->code.begin);
  };
  EXPECT_EQ(code(scripts[0]), " a() ");
  EXPECT_EQ(code(scripts[1]), "c()");
  EXPECT_EQ(script_type(*scripts[1]), ScriptType::kModule);
  EXPECT_NE(scripts[1]->attribute("defer"), nullptr);
}

}  // namespace
}  // namespace loopcast
