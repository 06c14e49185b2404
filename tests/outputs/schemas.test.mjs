// Real outputs against docs/schemas/. The schemas are closed, so a new member fails here until it is described.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { ROOT, commands, jsonLinesAfter } from "./program.mjs";

const folder = path.join(ROOT, "docs/schemas");
const schemas = fs.readdirSync(folder).map((name) => JSON.parse(fs.readFileSync(path.join(folder, name), "utf8")));
const ajv = new Ajv({ schemas, allowUnionTypes: true });

const inline = (...snippets) => snippets.flatMap((code) => ["-e", code]);
const TEA = path.join(ROOT, "tests/outputs/snippets/tea.js");
const BROKEN = [...inline("let let"), "no-such-file.js"];
const SNIPPETS = [
  TEA,
  ...inline(
    'setTimeout(() => console.error("timer")); setImmediate(() => console.log(Math.random()))',
    "clearTimeout(setTimeout(() => {})); new Promise(() => {}).then(); Promise.reject(new Error())",
    "requestAnimationFrame(() => { throw 1; }); document.body.click()",
    "function again() { queueMicrotask(again); } again()",
    'require("vm").runInNewContext("1")',
  ),
  ...BROKEN,
];
const ANSWERS = inline("console.log(1) // 1", "console.log(1);\nconsole.log(2);\n// Output: 2, 1", "console.log(1)");

const COMMAND_LINES = {
  prediction: [SNIPPETS, [TEA, "--runtime", "all", "--lang", "zh"]],
  explain: [["explain", ...SNIPPETS]],
  why: [
    ["why", TEA, "tick", "pour tea"],
    ["why", TEA, "timer", "immediate"],
    ["why", TEA, "tick", "coffee"],
    ["why", "-e", "let let", "a", "b"],
  ],
  compare: [["compare", TEA, ...BROKEN]],
  lower: [["lower", ...SNIPPETS]],
  check: [
    ["check", ...ANSWERS, ...BROKEN],
    ["check", TEA, "--answer", "tick, boil water"],
  ],
  quiz: [
    ["quiz", TEA],
    ["quiz", "-e", "let let"],
  ],
  witness: [["witness", ...SNIPPETS]],
  generate: [["generate", "--seed", "1", "--count", "2"]],
  runtimes: [["runtimes"]],
};
const WITHOUT_JSON = ["completions", "lsp", "man", "view"];

for (const [name, commandLines] of Object.entries(COMMAND_LINES)) {
  test(name, () => {
    const validate = ajv.getSchema(`${name}.schema.json`);
    for (const args of commandLines) {
      const outputs = jsonLinesAfter("tick, timer\n", args);
      assert.notEqual(outputs.length, 0, args.join(" "));
      for (const output of outputs) {
        assert.ok(validate(output), `${JSON.stringify(validate.errors)} in ${JSON.stringify(output)}`);
        assert.ok(!validate({ ...output, undescribed: 1 }));
      }
    }
  });
}

test("every command that gives JSON has a schema", () => {
  assert.deepEqual(
    commands()
      .filter((name) => !(name in COMMAND_LINES))
      .sort(),
    WITHOUT_JSON,
  );
});
