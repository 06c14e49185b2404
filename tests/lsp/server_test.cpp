#include <gmock/gmock.h>

#include <filesystem>

#include "lsp/buffer.h"
#include "lsp/client.h"
#include "lsp/uris.h"

namespace loopcast::lsp {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Case {
  std::string name;
  std::string text;
  std::string hints;
  std::string diagnostics;
};

TEST(Lsp, HintsAndDiagnostics) {
  const std::vector<Case> cases = {
      {"plain.js", "setTimeout(() => console.log(1));\r\nconsole.log('😀é');", "0:31 #2 | 1:18 #1"},
      {"several.js", "for (const n of [1, 2, 3]) console.log(n);", "0:41 #1–3"},
      {"apart.js", "const f = () => console.log(1);\nf(); console.log(2); f();", "0:30 #1, #3 | 1:19 #2"},
      {"never.js", "new Promise(() => {}).then(() => console.log(f(1)));", "0:50 never"},
      {"race.js", "setTimeout(() => console.log(1));\nsetImmediate(() => console.log(2));",
       "0:31 #1 or #2 | 1:33 #1 or #2", "race 1:19"},
      {"branch.js", "if (Math.random() < 0.5) console.log(1);", "0:39 #1 or never"},
      {"fetch.js", "fetch('https://example.test').then(() => console.log(1));", "0:55 #1 or never"},
      {"endless.js", "console.log(0);\nsetInterval(() => console.log(1), 5);", "0:14 #1 | 1:32 #2 …"},
      {"starved.js", "setTimeout(() => console.log(1));\nwhile (true);", "0:31 never", "starved 1:0 | never-runs 0:0"},
      {"rejected.js", "console.log(1);\nPromise.reject(new Error('no'));", "0:14 #1", "unhandled-rejection 1:0"},
      {"await.js",
       "(async () => { await (async () => {})(); console.log(1); })();\nPromise.resolve().then(() => console.log(2));",
       "0:55 #1 | 1:43 #2", "runtime-difference 0:41"},
      {"wrong.js", "console.log('a');\nconsole.log('b');\n// Output:\n// b\n// a\n", "0:16 #1 | 1:16 #2",
       "wrong-answer 3:3"},
      {"typed.ts", "const n: number = 1;\nconsole.log(n as number);", "1:24 #1"},
      {"page.html", "<p>é</p><script>console.log(1);\nif (0) console.log(2)</script>", "0:30 #1 | 1:21 never"},
      {"post.md", "# 😀\n```js\nconsole.log(1)\n```\n> ```ts\n> console.log(2)\n> ```\n", "2:14 #1 | 5:16 #1"},
      {"listens.js", "console.log(1);\naddEventListener('keyup', () => console.log(2));", "0:14 #1"},
      {"exports.js", "console.log(1);\nexport function f() { console.log(2); }", "0:14 #1"},
      // Application files
      {"package.js", "const app = require('express')();\napp.listen(80, () => console.log('up'));"},
      {"imports.js", "import { f } from './f.js';\nconsole.log(f());"},
      {"defines.js", "function save() { console.log('saved'); }"},
      {"globals.js", "describe('it', () => console.log(1));"},
      {"view.jsx", "console.log(1);\nconst view = <p>text</p>;"},
  };
  Client client;
  client.start();
  for (const Case& one : cases) {
    client.open(one.name, one.text);
    EXPECT_EQ(client.hints(), one.hints) << one.name;
    EXPECT_EQ(client.diagnostics(), one.diagnostics) << one.name;
  }
}

TEST(Lsp, HalfTypedCodeKeepsItsHints) {
  Client client;
  client.start();
  client.open("Untitled-1", "```js\nconsole.log(1);\n```\n```js\nconsole.log(2);\n```\n", "markdown");
  EXPECT_EQ(client.hints(), "1:14 #1 | 4:14 #1");
  client.edit(from_to(at(1, 0), at(1, 0)), "conso\n");
  EXPECT_EQ(client.hints(), "2:14 #1 | 5:14 #1");
  client.edit(from_to(at(1, 5), at(1, 5)), "le.log('😀");
  client.edit(from_to(at(5, 0), at(5, 0)), "console.log(0);");
  EXPECT_EQ(client.hints(), "2:14 #1 | 5:14 #1 | 5:29 #2");
  client.edit(from_to(at(1, 15), at(1, 15)), "')");
  EXPECT_EQ(client.hints(), "1:17 #1 | 2:14 #2 | 5:14 #1 | 5:29 #2");
}

TEST(Lsp, HalfTypedPagesAndTypesKeepTheirHints) {
  Client client;
  client.start();
  for (const auto& [name, text] : {std::pair("a.html", "<script>\nconsole.log(1);</script>"),
                                   std::pair("a.ts", "let n: number;\nconsole.log(1);")}) {
    client.open(name, text);
    EXPECT_EQ(client.hints(), "1:14 #1") << name;
    client.edit(from_to(at(1, 0), at(1, 0)), "if (\n");
    EXPECT_EQ(client.hints(), "2:14 #1") << name;
  }
}

TEST(Lsp, EndlessWorkHoldsUpNothingAndIsCancelled) {
  ServerOptions options{.hint_patience = std::chrono::milliseconds(1)};
  options.preferences.settings.predict.run.max_steps = 0;
  Client client(options);
  client.start();
  client.open("a.js", "for (let n = 1; n; n = n * 7 % 2147483647);\nconsole.log(1);");
  EXPECT_EQ(client.hints(), "");
  client.edit(from_to(at(0, 0), at(1, 0)), "");
  client.next("workspace/inlayHint/refresh");
  EXPECT_EQ(client.hints(), "0:14 #1");
}

TEST(Lsp, SettingsChooseRuntimeAndLanguage) {
  Client client;
  client.start();
  client.open("a.js",
              "(async () => { await (async () => {})(); console.log(1); })();\n"
              "Promise.resolve().then(() => console.log(2));\nif (0) console.log(3);");
  EXPECT_EQ(client.hints(), "0:55 #1 | 1:43 #2 | 2:21 never");
  const auto set = [&](const Json& settings) {
    client.notify("workspace/didChangeConfiguration", {{"settings", {{"loopcast", settings}}}});
  };
  set({{"runtime", "node10"}, {"language", "zh"}});
  EXPECT_EQ(client.hints(), "0:55 #2 | 1:43 #1 | 2:21 不会输出");
  set({{"runtime", "netscape"}});
  EXPECT_THAT(client.next("window/showMessage").dump(), HasSubstr("netscape"));
}

TEST(Lsp, HoverSaysWhatAndWhyAndKeepsTextAsText) {
  Client client;
  client.start();
  client.open("a.js", "setTimeout(() => console.log('```\\n<b>'));\nconsole.log('[x](command:y)');");
  const auto hover = [&](const Json& where) {
    return client.ask("textDocument/hover", client.about({{"position", where}}))["result"];
  };
  const std::string markdown = hover(at(0, 20))["contents"]["value"];
  EXPECT_THAT(markdown, HasSubstr("\n````text\n```\n<b>\n````\n"));
  EXPECT_THAT(markdown, HasSubstr("timer, 0 ms, set at 1:1"));
  EXPECT_THAT(markdown, HasSubstr("Why after \"\\[x\\](command:y)\""));
  EXPECT_THAT(markdown, Not(HasSubstr("[x](")));
  EXPECT_TRUE(hover(at(0, 2)).is_null());
}

// The text after an action, or "" if that is not offered.
std::string after(const std::string& title, const std::string& name, const std::string& text, const Json& where) {
  Client client;
  client.start();
  client.open(name, text);
  const Json action = client.action(title, where);
  if (action.is_null()) return "";
  Buffer buffer(text);
  const auto position = [](const Json& json) { return Position{json["line"], json["character"]}; };
  const Json& edits = action["edit"]["changes"].front();
  for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
    const Json& range = edit->at("range");
    buffer.replace(buffer.span_of({position(range["start"]), position(range["end"])}),
                   edit->at("newText").get<std::string>());
  }
  return buffer.text();
}

TEST(Lsp, InsertsAndFixesAnswers) {
  const std::string code = "setTimeout(() => console.log('b'));\nconsole.log('a');";
  const std::string answered = code + "\n// Output:\n// a\n// b\n";
  EXPECT_EQ(after("Insert the answer", "a.js", code + "\n", at(0, 0)), answered);
  EXPECT_EQ(after("Insert the answer", "a.js", answered, at(0, 0)), "");
  EXPECT_EQ(after("Insert the answer", "a.js", "console.log('\\u2028alert(1)')", at(0, 0)), "");
  EXPECT_EQ(after("Insert the answer", "a.js", "console.log(Math.random())", at(0, 0)), "");
  EXPECT_EQ(after("Insert the answer", "a.md", "> ```js\n> console.log(1)\n> ```\n", at(1, 4)),
            "> ```js\n> console.log(1)\n> // Output:\n> // 1\n> ```\n");
  EXPECT_EQ(after("Fix the answer", "a.js", code + "\n// Output:\n// b\n// a\n", at(3, 3)), answered);
}

TEST(Lsp, RewritesToPromiseForm) {
  const std::string title = "Rewrite async/await to promise form";
  const std::string post = "> ```js\n> async function f() {\n>   await 0;\n>   console.log(1);\n> }\n> f();\n> ```\n";
  const std::string rewritten = after(title, "a.md", post, at(1, 4));
  EXPECT_THAT(rewritten, HasSubstr("> ```js\n> function f() {\n>   "));
  EXPECT_THAT(rewritten, testing::MatchesRegex("(> [^\n]*\n)+"));
  EXPECT_THAT(rewritten, Not(HasSubstr("await 0")));
  EXPECT_EQ(after(title, "a.js", "console.log(1)", at(0, 0)), "");
  EXPECT_THAT(after(title + ", dropping the types", "a.ts", "(async (n: 1) => console.log(await n))(1)", at(0, 0)),
              HasSubstr(".then("));
}

TEST(Lsp, TheStepperIsAPrivateFileThatGoesWithTheServer) {
  namespace fs = std::filesystem;
  Client client;
  client.start();
  client.open("a.js", "console.log('marmalade')");
  const Json command = client.action("Open the stepper", at(0, 0))["command"];
  const std::string page = client.ask("loopcast/stepperPage", command)["result"];
  EXPECT_THAT(page, HasSubstr("marmalade"));

  client.ask("workspace/executeCommand", command);
  const fs::path file = path_of_document(client.next("window/showDocument")["uri"].get<std::string>(), "html");
  EXPECT_EQ(fs::file_size(file), page.size());
  EXPECT_EQ(fs::status(file.parent_path()).permissions(), fs::perms::owner_all);
  client.hang_up();
  EXPECT_FALSE(fs::exists(file.parent_path()));
}

TEST(Lsp, MalformedMessagesGetErrorsAndTheServerGoesOn) {
  const std::vector<std::pair<std::string, int>> cases = {
      {framed("{"), -32700},
      {framed("\"\xFF\""), -32700},
      {framed(std::string(100'000, '[') + std::string(100'000, ']')), -32600},
      {framed(R"({"id": 1.5, "method": "shutdown"})"), -32600},
      {framed(R"({"id": "a", "method": 7})"), -32600},
      {framed(R"({"id": "a", "method": "initialize"})"), -32600},
      {framed(R"({"id": "a", "method": "no/such"})"), -32601},
      {framed(R"({"id": "a", "method": "textDocument/hover", "params": {"textDocument": 7}})"), -32602},
      {"Content-Length: -2\r\n\r\n{}", -32700},
      {"Content-Length: 99999999999\r\n\r\n{}", -32700},
      {"Content-Type: none\r\n\r\n", -32700},
      {std::string(10'000, 'x'), -32700},
  };
  Client client;
  EXPECT_EQ(client.ask("shutdown", nullptr)["error"]["code"], -32002);
  client.start();
  client.open("a.js", "console.log(1)");
  for (const auto& [bytes, code] : cases) {
    client.send_bytes(bytes);
    EXPECT_EQ(client.hints(), "0:14 #1") << bytes.substr(0, 80);
    EXPECT_EQ(client.next_error()["error"]["code"], code) << bytes.substr(0, 80);
  }
  EXPECT_TRUE(client.hang_up());
}

TEST(Lsp, HalfOfASurrogatePairIsOneUnit) {
  Client client;
  client.start();
  client.open("a.js", "");
  client.send_bytes(
      framed(R"js({"method": "textDocument/didChange", "params": {"textDocument": {"uri": "untitled:a.js"},
      "contentChanges": [{"text": "console.log('\ud83d \ud83d\ude00 \\ud83d')"}]}})js"));
  EXPECT_EQ(client.hints(), "0:26 #1");
}

TEST(Lsp, ExitEndsWellOnlyAfterShutdown) {
  for (const bool shuts_down : {true, false}) {
    Client client;
    client.start();
    if (shuts_down) client.ask("shutdown", nullptr);
    client.notify("exit", nullptr);
    EXPECT_EQ(client.hang_up(), shuts_down);
  }
}

TEST(Lsp, FramesDoNotDependOnHowBytesArrive) {
  const std::string bytes = framed("1") + "content-length:2\r\nContent-Type: x\r\n\r\n22" + std::string(5000, '\r') +
                            framed("") + "Content-Length: x\r\n\r\n{}" + framed("\r\n\r\n");
  for (const std::size_t chunk : {1, 7, 4096, 10'000}) {
    std::vector<std::string> bodies;
    std::string unread;
    for (std::size_t sent = 0; sent < bytes.size(); sent += chunk) {
      unread += bytes.substr(sent, chunk);
      for (Frame frame; (frame = first_frame(unread)).size != 0; unread.erase(0, frame.size)) {
        if (frame.kind == Frame::Kind::kMessage) bodies.emplace_back(frame.body);
      }
    }
    EXPECT_THAT(bodies, testing::ElementsAre("1", "22", "", "\r\n\r\n")) << chunk;
  }
}

}  // namespace
}  // namespace loopcast::lsp
