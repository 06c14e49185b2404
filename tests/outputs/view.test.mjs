// What `loopcast view` does to files.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PROGRAM, run, scratchFolder } from "./program.mjs";

const FILES = {
  "a.js": 'require("./b.js");',
  "b.js": 'console.log("tea");',
  "bad.js": "let let",
  "old.html": "old",
  "two.md": 'private prose\n```js\nconsole.log("first")\n```\n```js\nconsole.log("second")\n```\n',
};

const scratch = scratchFolder();

function inFolder(commands) {
  const cwd = fs.mkdtempSync(path.join(scratch, "case-"));
  for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(path.join(cwd, name), text);
  const ran = run("bash", ["-c", `loopcast() { "$0" "$@"; }; ${commands}`, PROGRAM], { cwd });
  const files = fs.readdirSync(cwd).map((name) => [name, fs.readFileSync(path.join(cwd, name), "utf8")]);
  return { ...ran, files: Object.fromEntries(files) };
}

for (const [commands, error] of [
  ["loopcast view a.js", /-o page\.html/],
  ["loopcast view a.js b.js -o p.html", /one file/],
  ["loopcast view a.js -o a.js", /cannot write a\.js/],
  ["loopcast view a.js -o ./b.js", /cannot write \.\/b\.js/],
  ["loopcast view - -o b.js <b.js", /cannot write b\.js/],
  ["ln -s a.js link; trap 'rm link' EXIT; loopcast view a.js -o link", /cannot write link/],
  ["loopcast view a.js -o missing/p.html", /cannot write missing\/p\.html: No such file/],
  ["loopcast view a.js -o .", /not a regular file/],
  ["ulimit -f 8; loopcast view a.js -o old.html", /cannot write old\.html: File too large/],
  ["ulimit -f 8; loopcast view a.js -o p.html", /cannot write p\.html: File too large/],
  ["loopcast view bad.js -o old.html", /bad\.js:1:/],
  ["loopcast view a.js --order 2 -o old.html", /order 2/],
  ["loopcast view two.md --snippet 3 -o old.html", /no snippet 3/],
]) {
  test(`refuses and changes nothing: ${commands}`, () => {
    const { status, stderr, files } = inFolder(commands);
    assert.match(stderr, error);
    assert.equal(status, 2);
    assert.deepEqual(files, FILES);
  });
}

test("writes the same page to a new file, over an old one and to standard output", () => {
  const { stdout, files } = inFolder(
    "umask 027; for to in p.html old.html; do loopcast view a.js -o $to; done; stat -c %a p.html; loopcast view a.js -o -",
  );
  assert.match(files["p.html"], /^<!doctype html>/);
  assert.equal(files["old.html"], files["p.html"]);
  assert.equal(stdout, `640\n${files["p.html"]}`);
});

test("the page of a Markdown snippet holds nothing else of the file", () => {
  const { stdout } = inFolder("loopcast view two.md --snippet 2 -o -");
  assert.ok(stdout.includes('console.log(\\"second\\")'));
  assert.ok(!stdout.includes('console.log(\\"first\\")') && !stdout.includes("private prose"));
  assert.match(inFolder("loopcast view two.md -o p.html").stderr, /first of 2 snippets/);
});
