// What programs do is tested by the corpus. These tests hold the early errors that need scopes, and the shape of the
// bytecode that speed and explanations depend on.

#include "lowering/compile.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace loopcast {
namespace {

using enum Opcode;
using testing::ElementsAre;

constexpr Offset kBase = 1;

std::shared_ptr<const Program> program_of(std::string_view source, Goal goal = Goal::kCommonJs) {
  const Compiled compiled = compile(source, kBase, {.goal = goal});
  if (compiled.error) ADD_FAILURE() << source << ": " << compiled.error->message.en;
  return compiled.program;
}

std::size_t count_of(Opcode op, const Code& code) {
  std::size_t count = std::ranges::count(code.instructions, op, &Instruction::op);
  for (const auto& inner : code.functions) count += count_of(op, *inner);
  return count;
}

TEST(Scopes, EarlyErrorsPointAtTheOffendingName) {
  struct Case {
    std::string_view before;
    std::string_view rest;
    std::string_view message;
    Goal goal = Goal::kCommonJs;
  };
  constexpr std::string_view kRedeclared = "Identifier 'a' has already been declared";
  const Case cases[] = {
      {"let a; const ", "a = 1", kRedeclared},
      {"let a; { var ", "a }", kRedeclared},
      {"{ { var a } class ", "a {} }", kRedeclared},
      {"function f(a = 1) { let ", "a }", kRedeclared},
      {"try {} catch (a) { let ", "a }", kRedeclared},
      {"function a() {} function ", "a() {}", kRedeclared, Goal::kModule},
      {"const ", "module = 1", "Identifier 'module' has already been declared"},
      {"(a, ", "a) => 1", "Duplicate parameter name not allowed in this context"},
      {"class A { f() { this.", "#a } }", "Private field '#a' must be declared in an enclosing class"},
      {"export { ", "a }", "Export 'a' is not defined in module", Goal::kModule},
  };
  for (const Case& each : cases) {
    const std::string source = std::string(each.before) + std::string(each.rest);
    const Compiled compiled = compile(source, kBase, {.goal = each.goal});
    ASSERT_TRUE(compiled.error) << source;
    EXPECT_EQ(compiled.error->code, "syntax-error");
    EXPECT_EQ(compiled.error->message.en, each.message);
    EXPECT_EQ(compiled.error->span.begin, kBase + each.before.size()) << source;
  }
}

TEST(Scopes, FreeNamesAreListedOnceAtTheirFirstUse) {
  const auto program = program_of("var own; later(own, window); function later() { window; document }", Goal::kScript);
  ASSERT_EQ(program->free_names.size(), 2);
  EXPECT_EQ(program->free_names[0].name, "window");
  EXPECT_EQ(program->free_names[0].span.begin, kBase + 20);
  EXPECT_EQ(program->free_names[1].name, "document");
}

TEST(Bytecode, ARoundOfALoopHasOneInstructionPerOperation) {
  const auto program = program_of("let sum = 0, n = 9; for (let i = 0; i < n; i++) sum = sum + i * i - 1;");
  std::vector<Opcode> round;
  for (const Instruction& instruction : program->main->instructions) {
    if (instruction.op == kLoop || !round.empty()) round.push_back(instruction.op);
    if (instruction.op == kJumpIfLess) break;
  }
  EXPECT_THAT(round, ElementsAre(kLoop, kMultiply, kAdd, kSubtractInt, kIncrement, kJumpIfLess));
}

TEST(Bytecode, PaysOnlyForWhatIsUsed) {
  struct Case {
    std::string_view source;
    Opcode op;
    std::size_t count;
  };
  const Case cases[] = {
      {"let a = 1; f(() => 2, a)", kNewEnvironment, 0},
      {"let a = 1; f(() => a)", kNewEnvironment, 1},
      {"let a; for (let i = 0; i < 3; i++) f(() => a)", kCopyEnvironment, 0},
      {"for (let i = 0; i < 3; i++) f(() => i)", kCopyEnvironment, 2},
      {"const a = 1; const f = () => f(a)", kCheckInitialized, 0},
      {"const a = 1; function f() { return a }", kCheckInitialized, 1},
      {"function f() { return 1 }", kCoerceThis, 0},
      {"function f() { return () => this }", kCoerceThis, 1},
      {"function f(a) { return a }", kNewArguments, 0},
      {"function f(a) { return () => arguments }", kNewArguments, 1},
  };
  for (const Case& each : cases)
    EXPECT_EQ(count_of(each.op, *program_of(each.source)->main), each.count) << each.source;
}

TEST(Bytecode, FramesDoNotGrowWithTheProgram) {
  std::string statements;
  std::string elements;
  std::string terms;
  for (int index = 0; index < 1000; ++index) {
    statements += "{ let a = f(1, [2]); }\n";
    elements += "1, ";
    terms += " + f()";
  }
  EXPECT_LT(program_of(statements + "x = [" + elements + "]" + terms)->main->register_count, 32);
}

TEST(Bytecode, SitesAreTheUsersCode) {
  struct Case {
    std::string_view before;
    std::string_view focus;
    Opcode op;
  };
  const Case cases[] = {
      {"async function f() { p.", "then(g) }", kCall},
      {"async function f() { x = ", "await p }", kSuspendOn},
      {"async function f() { ", "for await (x of y); }", kSuspendOn},
      {"async function* f() { x = ", "yield 1 }", kSuspendOn},
      {"async function f() { try { ", "return 1 } finally { g } }", kResolvePromise},
      {"async function f() { g ", "}", kResolvePromise},
  };
  for (const Case& each : cases) {
    const std::string source = std::string(each.before) + std::string(each.focus);
    const auto program = program_of(source);
    const Code& code = *program->main->functions.front();
    const auto first = std::ranges::find(code.instructions, each.op, &Instruction::op);
    ASSERT_NE(first, code.instructions.end()) << source;
    EXPECT_EQ(code.sites[first - code.instructions.begin()].focus, kBase + each.before.size()) << source;
  }
}

TEST(DynamicFunction, NeitherPartCanCloseTheOther) {
  EXPECT_TRUE(compile_dynamic_function("function", "a, b // note", "return a", {}).program);
  EXPECT_TRUE(compile_dynamic_function("function", "/*", "*/) {", {}).error);
  EXPECT_TRUE(compile_dynamic_function("function", "", "}); (function () {", {}).error);
}

}  // namespace
}  // namespace loopcast
