// Finding, judging and fixing stated answers.

#include <gtest/gtest.h>

#include "explain/answers/fix.h"
#include "explain/answers/judge.h"

namespace loopcast {
namespace {

// Prints "tea", "jam", "hot milk", "cake".
const std::string kPuzzle = R"(setTimeout(() => console.log("cake"));
Promise.resolve().then(() => console.log("hot milk"));
console.log("tea");
console.log("jam");
)";
// Prints 4, 9, 7.
const std::string kDigits = "console.log(4);\nqueueMicrotask(() => console.log(7));\nconsole.log(9);\n";
const std::string kRace = "setTimeout(() => console.log('t'));\nsetImmediate(() => console.log('i'));\n";
// Prints "then" first where await takes three microtasks.
const std::string kAwait =
    "(async () => { await Promise.resolve(); console.log('resumed') })();\n"
    "Promise.resolve().then(() => console.log('then'));\n";

std::string post(const std::string& code, const std::string& below) { return "```js\n" + code + "```\n\n" + below; }

struct Checked {
  std::string verdicts;
  std::string fixed;
};

std::string word_for(const Judgement& judgement) {
  const bool has_obstacle = judgement.obstacle != Judgement::Obstacle::kNone;
  return std::string(has_obstacle ? name_of(judgement.obstacle) : name_of(judgement.verdict));
}

Checked check(const std::string& text) {
  SourceMap sources;
  const SourceFile& file = sources.add("puzzle.js", text);
  Checked checked;
  std::vector<Edit> edits;
  for (const Snippet& snippet : find_snippets(file)) {
    Analysis analysis(sources, snippet, file.name());
    const auto answers = find_stated_answers(file, snippet, find_fences(file.text(), file.span().begin));
    for (const Judgement& judgement : judge_answers(analysis, answers)) {
      checked.verdicts += (checked.verdicts.empty() ? "" : " ") + word_for(judgement);
      edits.insert(edits.end(), judgement.fix.begin(), judgement.fix.end());
    }
  }
  checked.fixed = apply_edits(file, edits);
  return checked;
}

void expect_all(const std::string& verdicts, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) {
    const Checked checked = check(text);
    EXPECT_EQ(checked.verdicts, verdicts) << text;
    EXPECT_EQ(checked.fixed, text);
  }
}

// `{wrong|right}` marks where the two texts differ.
std::string one_side(std::string text, bool is_right) {
  for (std::size_t bar = text.find('|'); bar != std::string::npos; bar = text.find('|')) {
    const std::size_t open = text.rfind('{', bar);
    const std::size_t close = text.find('}', bar);
    text.replace(open, close + 1 - open,
                 is_right ? text.substr(bar + 1, close - bar - 1) : text.substr(open + 1, bar - open - 1));
  }
  return text;
}

TEST(Answers, AreFoundJudgedAndFixedInEveryForm) {
  for (const std::string& both : {
           kPuzzle + "// tea, jam, {cake, hot milk|hot milk, cake}",
           kPuzzle + "// Output: {jam tea|tea jam} hot milk cake\n",
           kPuzzle + "// 输出结果：tea → {hot milk → jam|jam → hot milk} → cake\n",
           kPuzzle + "// 打印顺序为 tea、jam、{cake、hot milk|hot milk、cake}。\n",
           kPuzzle + "// prints tea, jam, {cake and hot milk|hot milk and cake}",
           kPuzzle + "\r\n// tea\r\n// jam\r\n// {cake\r\n// hot milk|hot milk\r\n// cake}\r\n",
           kPuzzle + "/*\n * Output:\n * 1. tea\n * 2. jam\n * 3. {cake (timer)\n * 4. hot milk|hot milk\n * 4. cake "
                     "(timer)}\n */",
           kPuzzle + "// Output: 'tea', 'jam', {'cake'|'hot milk', 'cake'}",
           kPuzzle + "// Output:\n// tea\n// jam\n// hot milk\n// cake{\n// tea|}\n",
           kPuzzle + "// Output: 'tea', 'jam', '{bun|hot milk}', 'cake'",
           "// Output: {jam, tea|tea, jam}, hot milk, cake\n" + kPuzzle,
           "<script>\n" + kDigits + "// 4 {7 9|9 7}\n</script>",
           kDigits + "// {479|497}\n// the callback waits\n",
           kDigits + "// [4, {7, 9|9, 7}]",
           std::string("for (var i = 0; i < 2; i++) setTimeout(() => console.log(i));\n// {0 1|2 2}"),
           std::string("let n = 2;\nconsole.log(n++); // {3|2}\nconsole.log('n is', n); // 3 (by now)\n"),
           std::string("console.log([2, 10].sort()); // {[2, 10]|[ 10, 2 ]}\n"),
           std::string("console.log(typeof null); // => \"{null|object}\"\n"),
           std::string("setTimeout(() => console.log('a')); // {1|2}\nconsole.log('b'); // {2|1}\n"),
           std::string("console.log(5); // ①\nsetTimeout(() => console.log(6)); // {②|③}\nconsole.log(7); // {③|②}\n"),
           post(kPuzzle, "运行结果：\n\n```\n'tea'\n{'hot milk'\n'jam'|'jam'\n'hot milk'}\n// 稍后\n'cake'\n```\n"),
           post(kPuzzle, "```console\n$ node a.js\n{jam\ntea|tea\njam}\nhot milk\ncake\n```\n"),
           post(kPuzzle, "**Output:** `tea`, `jam`, {`cake`, `hot milk`|`hot milk`, `cake`}\n"),
           post(kDigits, "<details><summary>Answer</summary>\n\n4, {7, 9|9, 7}\n\n</details>\n"),
           post(kDigits, "::: details 答案\n```\n4\n{7\n9|9\n7}\n```\n:::\n"),
           post("console.log('2. b');\nconsole.log('1. a');\n",
                "**Answer:**\n\n1. `{1. a`\n2. `2. b|2. b`\n2. `1. a}`\n"),
           post(kDigits, "The output is:\n\n- 4\n- {7\n- 9|9\n- 7}\n"),
           post(kDigits, "- A: `4` `7` `9`\n- B: `4`, `9` and `7`\n\n<details>\n\n#### Answer: {A|B}\n\n</details>\n"),
           post(kDigits, "A. 7 4 9\nB. 4 7 9\nC. 4 9 7\n\n答案：{B|C}\n"),
       }) {
    const std::string right = one_side(both, true);
    const Checked wrong = check(one_side(both, false));
    EXPECT_EQ(wrong.verdicts, "wrong") << both;
    EXPECT_EQ(wrong.fixed, right);
    expect_all("right", {right});
  }
}

TEST(Answers, MayDifferInFormatting) {
  expect_all("right",
             {
                 kPuzzle + "// \"Tea\"  'jam'  hotmilk  cake",
                 kPuzzle + "// Output:\n// tea - at once\n// jam\n// a moment later\n// hot milk // microtask\n// cake",
                 kPuzzle + "// tea jam hot milk cake\n// Why:\n// 1. jam follows tea, and cake is last",
                 "console.log(new Promise(() => {}));\n// Promise {<pending>}",
                 "console.log('p', Promise.resolve('a'));\n// 'p' Promise{<resolved>: \"a\"}",
                 "console.log([1, 2], { a: 1 }); // (2) [1,2] Object {\"a\":1}",
                 "console.log(1);\nnull.x;\n// 1\n// Uncaught TypeError: null has no properties",
                 "try { null.x } catch (e) { console.log(e) } // TypeError: x of null",
                 "console.log('result:', 1);\nconsole.log('result:', 2);\n// result: 1\n// result: 2",
                 "console.log('job');\nconsole.log(1);\nconsole.log('job 1');\n// job 1 job 1",
             });
}

TEST(Answers, AreNotRemarks) {
  expect_all("", {
                     kPuzzle,
                     kPuzzle + "// cake comes last because timers wait",
                     kPuzzle + "// console.log('bun');\n",
                     kPuzzle + "// What is the output?",
                     kPuzzle + "// You might think the output is: cake, hot milk, tea, jam",
                     kDigits + "// 2024",
                     "console.log('a'); // sync\nsetTimeout(() => console.log('b'), 5); // 5 ms later\n",
                     "setTimeout(() => console.log('a')); // 1. set a timer\nconsole.log('b'); // 2. go on\n",
                     "// Input: 3\n// Output: 9\nconsole.log(4 * 4);\n",
                     post(kDigits, "## Next\n\n```\n4\n7\n9\n```\n"),
                     post(kDigits, "If the callback ran at once, the output would be:\n\n```\n4\n7\n9\n```\n"),
                 });
}

TEST(Answers, AreNotJudgedWithoutGrounds) {
  expect_all("paraphrase", {kPuzzle + "// Output: tea, jam, hot milk, the timer", kPuzzle + "// Output: tea, jam, ...",
                            "console.log(class Cup {}); // 'class Cup {}, as text'"});
  expect_all("fragment", {"console.log(1);\nbrew();\nconsole.log(2);\n// Output: 1, 2",
                          "function never() { console.log(1) }\n// Output: 1"});
  expect_all("incomplete", {"console.log(1);\nrequire('v8').getHeapStatistics();\nconsole.log(2);\n// Output: 2, 1"});
  expect_all("unparsable", {"console.log(1);\nf(...);\n// Output: 1"});
}

TEST(Answers, DependOnOrderAndRuntime) {
  expect_all("possible", {kRace + "// t i", kRace + "// i t"});
  expect_all("wrong", {kRace + "// Output: 't', 'x'"});
  expect_all("right-on-some", {kAwait + "// then resumed"});
  expect_all("right right-on-some", {kAwait + "// Output now: resumed, then\n// Output in 2018: then, resumed"});
}

TEST(Answers, AreNotFixedWithTextThatWouldEscape) {
  expect_all("wrong", {"console.log('a*' + '/b'); /* 'c' */", "console.log('a\\nb'); // 'c'"});
}

TEST(Answers, MayBeTyped) {
  const auto verdict = [](const std::string& code, std::string_view typed) {
    SourceMap sources;
    Analysis analysis(sources, find_snippets(sources.add("a.js", code))[0], "a.js");
    return headline_of(judge_typed_answer(analysis, typed)).en;
  };
  EXPECT_EQ(verdict(kPuzzle, "tea jam hot milk cake"), "right");
  EXPECT_EQ(verdict(kPuzzle, "tea\njam\nhot milk\ncake\n"), "right");
  EXPECT_EQ(verdict(kPuzzle, " "), "no answer found");
  EXPECT_EQ(verdict(kPuzzle, "tea, jam, cake"), R"(wrong: line 3 of the output is "hot milk", not "cake")");
  EXPECT_EQ(verdict(kPuzzle, "tea, a bun, cake"), R"(wrong: line 2 of the output is "jam", not "a bun")");
  EXPECT_EQ(verdict(kDigits, "4, 9"), R"(wrong: it leaves out line 3 of the output, "7")");
  EXPECT_EQ(verdict(kDigits, "4, 9, 7, 1"), R"(wrong: the output ends before "1")");
  EXPECT_EQ(verdict(kDigits, "49, 7"), R"(wrong: line 1 of the output is "4", not "49")");
  EXPECT_EQ(verdict("console.log(-1.5)", "1.5"), R"(wrong: line 1 of the output is "-1.5", not "1.5")");
}

}  // namespace
}  // namespace loopcast
