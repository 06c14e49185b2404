#include "syntax/parse.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>
#include <string>

#include "syntax/tree_text.h"

namespace loopcast {
namespace {

using testing::HasSubstr;

constexpr Offset kBase = 10;
constexpr ParseOptions kPasted{.goal = Goal::kCommonJs, .may_become_module = true};

std::string tree_of(std::string_view source) {
  const Parsed parsed = parse(source, kBase, {});
  return parsed.error ? parsed.error->message.en : tree_text(parsed.tree->statements);
}

std::string code_of(std::string_view source) {
  const Parsed parsed = parse(source, kBase, kPasted);
  return std::string(parsed.error ? parsed.error->code : "ok");
}

std::string_view text_at(std::string_view source, Span span) {
  return source.substr(span.begin - kBase, span.end - span.begin);
}

std::string repeated(std::string_view part, int count) {
  std::string text;
  while (count-- > 0) text += part;
  return text;
}

struct TreeCase {
  std::string_view source;
  std::string_view tree;
};

void expect_trees(std::initializer_list<TreeCase> cases) {
  for (const auto& [source, tree] : cases) EXPECT_EQ(tree_of(source), tree) << source;
}

TEST(Parse, BuildsEachKindOfNode) {
  expect_trees({
      {"a = b ? c + 1 * 2 : -d, e++", "(, (= a (? b (+ c (* 1 2)) (- d))) (post++ e))"},
      {"a?.b.c(...d); (a?.[0]).b", "(chain (call (. (?. a 'b') 'c') (... d))) (. (chain (?. a [0])) 'b')"},
      {"new A; new A.b(1).c", "(new A) (. (new (. A 'b') 1) 'c')"},
      {"[a, , b = 1, ...c] = [, 1]", "(= ([] a _ (default b 1) (... c)) (array _ 1))"},
      {"const {a, b: [c] = d, ...e} = f", "(const (= ({} (: 'a' a) (: 'b' (default ([] c) d)) (... e)) f))"},
      {"x = {a, __proto__: b, get c() {}, ...d}",
       "(= x (object (: 'a' a) (prototype _ b) (get 'c' (function (of) {})) (... _ d)))"},
      {"class A extends B { constructor() { super() } static #a = 1; static {} }",
       "(declare (class A B (function (of) {(call super)}) (static : #a 1) (static block _ {})))"},
      {"a: for (var b in c) if (d) continue a; else break", "(label a (for-in (var b) c (if d (continue a) (break))))"},
      {"switch (a) { case 1: b; default: }", "(switch a (case 1 b) (case _))"},
      {"try {} catch {} finally {}", "(try {} _ {} {})"},
      {"if (a) function f() {}", "(if a {(declare (function f (of) {}))} _)"},
      {"0x1_f; 017; 089; 1e3; 0b11n; /[/]/g", "31 15 89 1000 0b11n /[/]/g"},
      {R"('\x41\u{42}\103\u0044'; \u0061b)", "'ABCD' ab"},
      {"`a\r\n${b}`; t`\\u`", "(template 'a\n' '' b) (tag t (template _))"},
  });
}

TEST(Parse, ReadsAwaitAndYieldByTheirContext) {
  expect_trees({
      {"async () => await (p).then(f)", "(async => (of) (await (call (. p 'then') f)))"},
      {"async () => await (() => 1)()", "(async => (of) (await (call (=> (of) 1))))"},
      {"async () => await [1].map(f)", "(async => (of) (await (call (. (array 1) 'map') f)))"},
      {"async () => { await\nx }", "(async => (of) {(await x)})"},
      {"async () => await -1 + await /a/", "(async => (of) (+ (await (- 1)) (await /a/)))"},
      {"await (p).then(f)", "(call (. (call await p) 'then') f)"},
      {"function* g() { yield (a).b; yield\n(c) }", "(declare (function* g (of) {(yield (. a 'b')) (yield _) c}))"},
      {"yield (a).b; yield * 2; yield = 1", "(. (call yield a) 'b') (* yield 2) (= yield 1)"},
  });
}

TEST(Parse, InsertsSemicolonsAsTheLanguageDoes) {
  expect_trees({
      {"let\nx = 1", "(let (= x 1))"},
      {"() => { return\n(1) }", "(=> (of) {(return _) 1})"},
      {"var a\n(b)()", "(var a) (call b)"},
      {"f = () => {}\n[1].map(g)", "(= f (=> (of) {})) (call (. (array 1) 'map') g)"},
      {"a++\n(b)", "(post++ a) b"},
      {"a = b\n(c)", "(= a (call b c))"},
      {"a /*\n*/ b", "a b"},
      {"a\nin_b", "a in_b"},
      {"class A { a\n*b() {} static\nc() {} }",
       "(declare (class A _ _ (: 'a' _) (method 'b' (function* (of) {})) (static method 'c' (function (of) {}))))"},
  });
}

TEST(Parse, TellsStatementsFromExpressions) {
  expect_trees({
      {"() => {a: 1}", "(=> (of) {(label a 1)})"},
      {"{a: 1}[0]", "{(label a 1)} (array 0)"},
      {"function f() {}(1)", "(declare (function f (of) {})) 1"},
      {"for (let [a] of b);", "(for-of (let ([] a)) b ;)"},
      {"f() = 1", "(= (call f) 1)"},
  });
}

TEST(Parse, AcceptsUnusualWhiteSpaceAndLeavesStringsAlone) {
  expect_trees({
      {"\uFEFF#!/usr/bin/env node\r\na\r\nb", "a b"},
      {"a // c\rb", "a b"},
      {"a\n\u00A0\n\u3000b\u200B()", "a (call b)"},
      {"a // \xC4\xE3\xBA\xC3\nb", "a b"},
      {"a <!-- b\n--> c\nd", "a d"},
      {"'\u00A0，// “a”'; 变量", "'\u00A0，// “a”' 变量"},
  });
}

struct ErrorCase {
  std::string_view source;
  std::string_view message;
  std::string_view place;
};

void expect_errors(std::initializer_list<ErrorCase> cases) {
  for (const auto& [source, message, place] : cases) {
    const Parsed parsed = parse(source, kBase, {});
    ASSERT_TRUE(parsed.error) << source;
    EXPECT_EQ(parsed.error->code, "syntax-error") << source;
    EXPECT_THAT(parsed.error->message.en, HasSubstr(std::string(message))) << source;
    EXPECT_EQ(text_at(source, parsed.error->span), place) << source;
  }
}

// The messages are those of Node 26.
TEST(Parse, ReportsErrorsAsV8Does) {
  expect_errors({
      {"f(1 + )", "Unexpected token ')'", ")"},
      {"f(a b)", "missing ) after argument list", "b"},
      {"a b", "Unexpected identifier 'b'", "b"},
      {"f(() => { g()", "Unexpected end of input", "{"},
      {"x = 'a\ny", "Invalid or unexpected token", "'a"},
      {"x = /a", "Invalid regular expression: missing /", "/"},
      {"x = /a/gg", "Invalid regular expression flags", "/a/gg"},
      {"x = /(/", "Invalid regular expression: /(/: Unterminated group", "/(/"},
      {"class A { get #a() {} #a }", "Identifier '#a' has already been declared", "#a"},
      {"f(, a)", "Unexpected token ','", ","},
      {"a ?? b || c", "Unexpected token '||'", "||"},
      {"-a ** b", "Unary operator used immediately before exponentiation", "-a"},
      {"a + b = c", "Invalid left-hand side in assignment", "b"},
      {"1 = a", "Invalid left-hand side in assignment", "1"},
      {"a?.b = 1", "Invalid left-hand side in assignment", "a?.b"},
      {"a || () => {}", "Malformed arrow function parameter list", "() => {}"},
      {"function () {}", "Function statements require a function name", "function"},
      {"function f() { await g() }", "await is only valid in async functions", "await"},
      {"const a", "Missing initializer in const declaration", "a"},
      {"if (a) const b = 1", "Unexpected token 'const'", "const"},
      {"if (a)\nelse b", "Unexpected token 'else'", "else"},
      {"for (let i = 0\ni < 1; i++) {}", "Unexpected identifier 'i'", "i"},
      {"while (a) () => { break }", "Illegal break statement", "break"},
      {"a: { continue a }", "'a' does not denote an iteration statement", "a"},
      {"return", "Illegal return statement", "return"},
      {"() => new.target", "new.target expression is not allowed here", "new.target"},
      {"class A { constructor() { super() } }", "'super' keyword unexpected here", "super"},
      {"class A { get constructor() {} }", "Class constructor may not be an accessor", "constructor"},
      {"function f(eval) { 'use strict' }", "Unexpected eval or arguments in strict mode", "eval"},
      {"'use strict'; 010", "Octal literals are not allowed in strict mode.", "010"},
      {"'use strict'; var public", "Unexpected strict mode reserved word", "public"},
      {"`a\\01`", "Octal escape sequences are not allowed in template strings", "\\0"},
      {"import a from 'a'", "Cannot use import statement outside a module", "import"},
  });
}

TEST(Parse, NamesWhatCameAlongWithThePaste) {
  expect_errors({
      {"f(“tea”)", "curly quote", "“"},
      {"f('tea’)", "curly quote", "’"},
      {"f('，')；", "full-width", "；"},
      {"f(1 – 2)", "dash", "–"},
      {"f()\n复制代码", "copy button", "复制代码"},
      {"javascriptCopy codef()", "copy button", "javascriptCopy code"},
      {"1 f()\n2 g()", "line numbers", "1"},
      {"9. f()\n10. g()", "line numbers", "9"},
      {"> f()", "prompt", ">"},
      {"$ node a.js", "prompt", "$"},
      {"f();\n- let a\n+ const a = 1", "diff marker", "-"},
      {"f(() => {\n  ...\n})", "omitted code", "..."},
      {"f(() =&gt; 1)", "HTML entity", "&gt;"},
      {"f(<a>it's</a>)", "JSX", "<"},
  });
  EXPECT_EQ(code_of("const 复制代码 = '复制代码'; f(复制代码) // Copy code"), "ok");
}

TEST(Parse, NamesProposalsAsUnsupported) {
  for (const char* source : {"@sealed class A {}", "{ using a = b }", "await using a = b"}) {
    EXPECT_EQ(code_of(source), "unsupported") << source;
  }
}

TEST(Parse, BecomesAModuleOnlyOnModuleSyntax) {
  const std::pair<std::string_view, Goal> cases[] = {
      {"import a from 'a'\n(f)()", Goal::kModule}, {"export default function () {}", Goal::kModule},
      {"f(() => import.meta.url)", Goal::kModule}, {"await f()", Goal::kModule},
      {"await (async () => {})()", Goal::kModule}, {"await [a]", Goal::kModule},
      {"for await (a of b);", Goal::kModule},      {"import('a')", Goal::kCommonJs},
      {"async () => await a", Goal::kCommonJs},    {"await (1); function await() {}", Goal::kCommonJs},
  };
  for (const auto& [source, goal] : cases) {
    const Parsed parsed = parse(source, kBase, kPasted);
    ASSERT_TRUE(parsed.tree) << source;
    EXPECT_EQ(parsed.tree->goal, goal) << source;
  }
}

TEST(Parse, RecordsTheFirstUseOfEachFeature) {
  constexpr std::string_view kSource = "a ?? 1n; b ?? 2n";
  const Parsed parsed = parse(kSource, kBase, {});
  ASSERT_EQ(parsed.tree->features.size(), 2U);
  EXPECT_EQ(parsed.tree->features[0].feature, SyntaxFeature::kBigIntLiteral);
  EXPECT_EQ(text_at(kSource, parsed.tree->features[0].span), "1n");
  EXPECT_EQ(parsed.tree->features[1].feature, SyntaxFeature::kNullishCoalescing);
}

TEST(Parse, AcceptsLongChainsAndRefusesDeepNesting) {
  EXPECT_EQ(code_of("a" + repeated(" + a", 20'000)), "ok");
  EXPECT_EQ(code_of("for (x = a" + repeated(" + a", 20'000) + " in b;;);"), "syntax-error");
  EXPECT_EQ(code_of("a" + repeated(" ** a", 20'000)), "limit");
  EXPECT_EQ(code_of("p" + repeated(".then(() => f())", 2000)), "ok");
  EXPECT_EQ(code_of(repeated("if (a) f(); else ", 2000) + "g()"), "ok");
  EXPECT_EQ(code_of(repeated("[", 200'000)), "limit");
  EXPECT_EQ(code_of(repeated("!", 20'000) + "a"), "limit");
  EXPECT_EQ(code_of(repeated("a => ", 2000) + "a"), "limit");
}

TEST(Parse, RejectsRandomBytes) {
  std::mt19937 random(1);
  for (int round = 0; round < 50; ++round) {
    std::string text(1000, ' ');
    for (char& byte : text) byte = static_cast<char>(random());
    EXPECT_NE(code_of(text), "ok");
  }
}

}  // namespace
}  // namespace loopcast
