// The installed npm package as its users meet it: the command line, the language server, the API and its types.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PROGRAM, ROOT, jsonLines, run } from "../outputs/program.mjs";
import { COMMAND, PROJECT, loopcast } from "./installed.mjs";

const TEA = path.join(ROOT, "tests/outputs/snippets/tea.js");
const PUZZLE = 'setTimeout(() => console.log("茶")); queueMicrotask(() => console.log("milk"));';
const WRONG = 'setTimeout(() => console.log("b"));\nconsole.log("a");\n// Output: b, a\n';

function write(folder, name, text, options) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), text, options);
  return path.join(folder, name);
}

/** Runs a shell command with each program as $0, in a folder of its own, and compares all that is left. */
function assertSameInShell(command) {
  const [native, wasm] = [PROGRAM, COMMAND].map((program) => {
    const cwd = fs.mkdtempSync(path.join(PROJECT, "shell-"));
    write(cwd, "谜题 1.js", PUZZLE);
    write(cwd, "posts/wrong.js", WRONG, { mode: 0o640 });
    write(cwd, "app/main.mjs", 'import "./part.mjs"; console.log("main");');
    write(cwd, "app/part.mjs", 'console.log("part");');
    write(cwd, "app/escapes.mjs", 'import "./link.mjs";');
    fs.symlinkSync("../谜题 1.js", path.join(cwd, "app/link.mjs"));
    const { stdout, stderr, status } = run("bash", ["-o", "pipefail", "-c", command, program], { cwd });
    const files = fs.readdirSync(cwd, { recursive: true }).sort();
    const contents = files.map((name) => {
      const status = fs.lstatSync(path.join(cwd, name));
      return [name, status.mode, status.isFile() && fs.readFileSync(path.join(cwd, name), "utf8")];
    });
    return { stdout, stderr, status, contents };
  });
  assert.notEqual(native.status, 127, native.stderr);
  assert.deepEqual(wasm, native);
}

for (const command of [
  '"$0" "谜题 1.js"',
  'LC_ALL=zh_CN.UTF-8 env "$0" why "谜题 1.js" milk 茶',
  '"$0" - < "谜题 1.js"; "$0" - < .',
  '(sleep 0.3; cat "谜题 1.js") | "$0" -',
  '"$0" <(sleep 0.3; cat "谜题 1.js") --plain',
  '"$0" app/main.mjs app/escapes.mjs missing.js posts /dev/null',
  '"$0" --version; "$0" --help; "$0" --runtime; "$0" --nonsense',
  '"$0" check . --json',
  '"$0" check posts --fix',
  'umask 027; "$0" view "谜题 1.js" -o page.html; "$0" view "谜题 1.js" -o "./谜题 1.js"; "$0" view app/main.mjs -o no/page.html',
  'echo "茶, milk" | "$0" quiz "谜题 1.js"',
  '"$0" quiz --seed 7 --answer a',
  '"$0" -e "for (let i = 0; i < 50000; i++) console.log(i)" --plain | head -1',
  '"$0" "谜题 1.js" > /dev/full',
  '"$0" --plain -e "const o = { toString() { return \\`\\${o}\\`; } }; try { o + 1; } catch (e) { console.log(e.name); }"',
  `script -qec "stty cols 50; '$0' compare ${TEA}" /dev/null < /dev/null`,
]) {
  test(`as the native program: ${command}`, () => assertSameInShell(command));
}

test("npx finds the command", () => {
  assert.equal(run("npx", ["--offline", "loopcast", "--plain", "-e", PUZZLE], { cwd: PROJECT }).stdout, "milk\n茶\n");
});

test("its version is the program's", () => {
  const { version } = JSON.parse(fs.readFileSync(path.join(PROJECT, "node_modules/loopcast/package.json"), "utf8"));
  assert.equal(run(PROGRAM, ["--version"]).stdout, `loopcast ${version}\n`);
});

test("the language server gives hints and diagnostics, and exits", async () => {
  const TMPDIR = fs.mkdtempSync(path.join(PROJECT, "临时"));
  const server = spawn(COMMAND, ["lsp"], { stdio: ["pipe", "pipe", "inherit"], env: { ...process.env, TMPDIR } });
  let output = "";
  server.stdout.setEncoding("utf8").on("data", (chunk) => (output += chunk));
  const send = (message) => {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    server.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  };
  const until = async (pattern) => {
    while (!pattern.test(output)) await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
  };
  write(PROJECT, "part.mjs", 'console.log("part");');
  const uri = pathToFileURL(path.join(PROJECT, "main.mjs")).href;
  send({ id: 1, method: "initialize", params: { capabilities: {} } });
  send({ method: "textDocument/didOpen", params: { textDocument: { uri, version: 1, text: "for (let i = 1; i; ) i += i % 7 + 1;" } } });
  const text = 'import "./part.mjs";\nconsole.log("main");\nPromise.reject(1);';
  send({ method: "textDocument/didChange", params: { textDocument: { uri, version: 2 }, contentChanges: [{ text }] } });
  await until(/unhandled-rejection/);
  send({ id: 2, method: "textDocument/inlayHint", params: { textDocument: { uri } } });
  await until(/"label":"#2"/);
  send({ id: 3, method: "workspace/executeCommand", params: { command: "loopcast.openStepper", arguments: [uri] } });
  await until(/"id":3,.*/);
  assert.match(output, /"id":3,"result":"file:/);
  send({ id: 4, method: "shutdown" });
  send({ method: "exit" });
  assert.deepEqual(await once(server, "exit"), [0, null]);
});

test("each function of the API gives its command's JSON", async () => {
  const code = fs.readFileSync(TEA, "utf8");
  const file = TEA;
  const pairs = [
    [loopcast.predict(PUZZLE), ["-e", PUZZLE]],
    [loopcast.predict("let let"), ["-e", "let let"]],
    [
      loopcast.predict(code, { file, runtime: ["node10", "bun"], await: "legacy", maxOrders: 1, lang: "zh" }),
      [TEA, "--runtime", "node10,bun", "--await", "legacy", "--max-orders", "1", "--lang", "zh"],
    ],
    [loopcast.explain(code, { file, order: 2 }), ["explain", TEA, "--order", "2"]],
    [loopcast.why(code, "timer", "immediate", { file }), ["why", TEA, "timer", "immediate"]],
    [loopcast.compare(code, { file }), ["compare", TEA]],
    [loopcast.lower(code, { file }), ["lower", TEA]],
    [loopcast.check(WRONG), ["check", "-e", WRONG]],
    [loopcast.check(PUZZLE, { answer: "milk, 茶" }), ["check", "-e", PUZZLE, "--answer", "milk, 茶"]],
    [loopcast.witness(code, { file, order: 2 }), ["witness", TEA, "--order", "2"]],
    [loopcast.generate({ seed: 5, level: 2 }), ["generate", "--seed", "5", "--level", "2"]],
    [loopcast.runtimes(), ["runtimes"]],
  ];
  for (const [results, args] of pairs) assert.deepEqual(await results, jsonLines(...args));
});

test("the API refuses bad usage, can be stopped, and goes on", async () => {
  await assert.rejects(loopcast.predict(PUZZLE, { runtime: "netscape" }), { code: "usage", message: /netscape/ });
  await assert.rejects(loopcast.predict(42), loopcast.LoopcastError);
  for (const options of [{ maxSteps: Infinity }, { stalls: 1n }, { imports: new Map() }, { signal: {} }]) {
    await assert.rejects(loopcast.predict(PUZZLE, options), { code: "usage" });
  }
  const endless = "for (let i = 1; i; ) i += i % 7 + 1;";
  const stopper = new AbortController();
  const running = loopcast.predict(endless, { maxSteps: 0, signal: stopper.signal });
  await assert.rejects(loopcast.predict(PUZZLE, { signal: AbortSignal.timeout(300) }), { name: "TimeoutError" });
  stopper.abort();
  await assert.rejects(running, { name: "AbortError" });
  const [{ orders }] = await loopcast.predict('console.log("\ud800")');
  assert.equal(orders[0].lines[0].text, "\ufffd");
});

test("running out of memory is a limit, and later calls work", async () => {
  const hoard = "const all = []; for (let i = 0; i < 1e6; i++) all.push(new Uint8Array(9e8)); console.log(1)";
  const end = await loopcast.predict(hoard, { maxMemory: 0, maxSteps: 0 }).then(([{ orders }]) => orders[0].end, (error) => error.code);
  assert.equal(end, "limit");
  assert.equal((await loopcast.predict(PUZZLE))[0].complete, true);
});

test("the README's example runs as a module, and its process ends", () => {
  const readme = fs.readFileSync(path.join(PROJECT, "node_modules/loopcast/README.md"), "utf8");
  const [, example] = /```js\n(.*?)```/s.exec(readme);
  const { stdout, status } = run("node", [write(PROJECT, "example.mjs", example)], { timeout: 60_000 });
  assert.deepEqual([stdout, status], [`${/\/\/ (.*)\n$/.exec(example)[1]}\n`, 0]);
});

test("the types accept good calls and reject bad ones", () => {
  const source = `
    import { predict, why, type Prediction } from "loopcast";
    const [first]: Prediction[] = await predict("", { runtime: ["node20"], lang: "zh" });
    export const text: string = first.orders[0].lines[0].text + first.diagnostics[0].line.toFixed();
    const [reason] = await why("", "a", "b");
    if ("verdict" in reason) reason.cases[0].chain[0].trim();
    // @ts-expect-error
    await predict("", { maxSteps: "many" });
    // @ts-expect-error
    first.orders[0].end === "crash";`;
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  const checked = run(path.join(ROOT, ".ci/node_modules/.bin/tsc"), [...flags, write(PROJECT, "use.mts", source)], { cwd: PROJECT });
  assert.deepEqual([checked.stdout, checked.status], ["", 0]);
});
