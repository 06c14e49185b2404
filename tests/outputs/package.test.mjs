// Builds the packages, unpacks them outside the checkout, and uses what they hold.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { before, test } from "node:test";
import { PROGRAM, ROOT, commands, run, scratchFolder } from "./program.mjs";

const folder = scratchFolder();
const prefix = path.join(folder, "unpacked");
const installed = (file) => path.join(prefix, file);
const env = { PATH: `${installed("bin")}:/usr/bin:/bin`, LC_ALL: "C", HOME: folder };

function shell(script, program = "bash") {
  const { status, stdout, stderr } = run(program, ["-c", script], { cwd: folder, env });
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" }, stdout);
  return stdout;
}

before(() => {
  const config = path.join(path.dirname(PROGRAM), "CPackConfig.cmake");
  const packed = run(process.env.CPACK ?? "cpack", ["--config", config, "-B", folder], { cwd: folder });
  assert.deepEqual([packed.status, packed.stderr], [0, ""]);
  shell("mkdir unpacked && tar -xf loopcast-*.tar.gz -C unpacked --strip-components 1");
  fs.writeFileSync(path.join(folder, "a.js"), "setTimeout(() => console.log(2)); queueMicrotask(() => console.log(1))");
});

test("the program of the archive predicts, and writes a page", () => {
  assert.equal(shell("command -v loopcast; loopcast --plain a.js"), `${installed("bin/loopcast")}\n1\n2\n`);
  assert.match(shell("loopcast view a.js -o a.html && cat a.html"), /^<!doctype html>/);
});

test("it needs no library beyond the compiler's own", () => {
  const needed = shell("readelf -d unpacked/bin/loopcast").match(/\[.*\.so.*\]/g) ?? [];
  assert.deepEqual(
    needed.filter((name) => !/^\[(ld-|lib(c|m|gcc_s|stdc\+\+|asan|ubsan)\.)/.test(name)),
    [],
  );
});

test("the Debian package holds the same files", { skip: !fs.existsSync("/usr/bin/dpkg") }, () => {
  assert.equal(
    shell("dpkg-deb -x loopcast_*.deb deb && diff -r deb/usr unpacked && deb/usr/bin/loopcast --plain a.js"),
    "1\n2\n",
  );
});

test("each library has its licence", () => {
  const licences = fs.readdirSync(installed("share/doc/loopcast/licences")).map((name) => path.basename(name, ".txt"));
  const linked = ["analyzer/libraries.cmake", "CMakeLists.txt"].map((name) => fs.readFileSync(path.join(ROOT, name))).join();
  const libraries = [...linked.matchAll(/NAMES lib([a-z][\w-]*?)(?:-16)?\.a| (\w+)\/[\w/]+\.h(?:pp)?\b/g)].map(
    (match) => (match[1] ?? match[2]).toLowerCase(),
  );
  const grammars = Object.keys(
    JSON.parse(fs.readFileSync(path.join(ROOT, "grammar/package.json"), "utf8")).dependencies,
  );
  assert.ok(libraries.includes("pcre2") && libraries.includes("boost"));
  assert.deepEqual(
    [...libraries, ...grammars, "glibc"].filter((name) => !licences.some((licence) => licence.startsWith(name))),
    [],
  );
});

test("the man page renders, with every command and flag", () => {
  const manual = shell("groff -man -ww -Tascii -P-cbou -rLL=200n unpacked/share/man/man1/loopcast.1");
  for (const command of commands()) {
    const flags = shell(`loopcast ${command} --help`).match(/(?<=^ {2})-\S+/gm);
    for (const word of [`loopcast ${command}`, ...flags]) assert.ok(manual.includes(word), word);
  }
});

// Each gives what the shell offers at the end of a line.
const COMPLETERS = {
  bash: (line) =>
    shell(`source unpacked/share/bash-completion/completions/loopcast
      COMP_WORDS=(${line}) COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
      _loopcast loopcast "\${COMP_WORDS[@]: -1}" "\${COMP_WORDS[@]: -2:1}"; echo "\${COMPREPLY[@]}"`),
  fish: (line) =>
    shell(`source unpacked/share/fish/vendor_completions.d/loopcast.fish; complete -C '${line}' | cut -f1`, "fish"),
  // zsh completes only at a terminal. The key after the tab accepts the line, which `loopcast` then echoes.
  zsh: (line) =>
    shell(
      `zmodload zsh/zpty; zpty user zsh -f
      zpty -w user 'fpath+=(unpacked/share/zsh/site-functions); autoload compinit; compinit -u -D'
      zpty -w user 'loopcast() { print "<$@[-1]>" OV""ER }'
      zpty -w user $'${line}\\t'
      zpty -r -m user screen '*> OVER*'; print -r -- \${\${screen##*<}%%>*}`,
      "zsh",
    ),
};

for (const [name, complete] of Object.entries(COMPLETERS)) {
  test(`${name} completes commands, flags and their values`, () => {
    for (const [line, word] of [
      ["loopcast expl", "explain"],
      ["loopcast view --sni", "--snippet"],
      ["loopcast a.js --runtime fire", "firefox"],
      ["loopcast explain --format mer", "mermaid"],
      ["loopcast check --format g", "github"],
    ]) {
      assert.equal(complete(line).trim(), word, line);
    }
  });
}

test("the pre-commit hook passes right answers and other files, and stops a wrong answer", () => {
  const hook = fs.readFileSync(path.join(ROOT, ".pre-commit-hooks.yaml"), "utf8");
  const entry = hook.match(/entry: (.*)/)[1];
  fs.writeFileSync(path.join(folder, "right.js"), "console.log(1);\nconsole.log(2);\n// Output: 1, 2\n");
  fs.writeFileSync(path.join(folder, "wrong.js"), "console.log(1);\nconsole.log(2);\n// Output: 2, 1\n");
  fs.writeFileSync(path.join(folder, "app.js"), 'require("express")().listen(port);\n');
  fs.writeFileSync(path.join(folder, "notes.md"), "# Notes\n");
  assert.equal(
    shell(`for files in "right.js app.js notes.md" wrong.js; do ${entry} $files >/dev/null; echo $?; done`),
    "0\n1\n",
  );
});
