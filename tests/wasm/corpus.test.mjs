// WebAssembly against the native program, byte for byte, on the whole corpus and on generated programs.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PROGRAM, ROOT, jsonLines, run } from "../outputs/program.mjs";
import { COMMAND, PROJECT, loopcast } from "./installed.mjs";

const CORPUS = path.join(ROOT, "corpus");
const SNIPPETS = fs
  .readdirSync(CORPUS, { recursive: true })
  .filter((name) => /\.([cm]?js|html)\.json$/.test(name) && !name.includes("node_modules"))
  .map((name) => path.join(CORPUS, name.replace(/\.json$/, "")));

function assertSame(...args) {
  const [native, wasm] = [PROGRAM, COMMAND].map((program) => run(program, args));
  const [expected, actual] = [native, wasm].map(({ stdout }) => stdout.split("\n"));
  assert.ok(expected.length > 100, native.stderr);
  const differing = expected.flatMap((line, at) => (line === actual[at] ? [] : [at]));
  const names = differing.map((at) => expected[at].slice(0, 120)).slice(0, 20);
  assert.equal(actual[differing[0]], expected[differing[0]], `${differing.length} lines differ:\n${names.join("\n")}`);
  assert.deepEqual([actual.length, wasm.stderr, wasm.status], [expected.length, native.stderr, native.status]);
}

test("predictions on every runtime", () => assertSame("--json", "--runtime", "all", ...SNIPPETS));
test("text", () => assertSame("--lang", "zh", ...SNIPPETS));
for (const command of ["explain", "compare", "lower", "witness", "check"]) {
  test(command, () => assertSame(command, "--json", ...SNIPPETS));
}

test("generated programs", () => {
  assertSame("generate", "--count", "300", "--json");
  const files = jsonLines("generate", "--count", "150").map(({ seed, code }) => {
    fs.writeFileSync(path.join(PROJECT, `${seed}.js`), code);
    return path.join(PROJECT, `${seed}.js`);
  });
  assertSame("--json", "--runtime", "node10,node26", ...files);
});

test("the API gives the command line's JSON", async () => {
  const expected = jsonLines(...SNIPPETS);
  for (const [at, file] of SNIPPETS.entries()) {
    const folder = path.dirname(file);
    const code = fs.readFileSync(file, "utf8");
    const neighbours = code.includes("./") ? fs.readdirSync(folder, { recursive: true }) : [];
    const imports = Object.fromEntries(
      neighbours
        .filter((name) => fs.statSync(path.join(folder, name)).isFile())
        .map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]),
    );
    assert.deepEqual(await loopcast.predict(code, { file, imports }), [expected[at]]);
  }
});
