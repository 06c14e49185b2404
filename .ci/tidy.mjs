// usage: tidy.mjs BUILD_FOLDER FILE...
//
// clang-tidy spends most of its time in system headers, once per translation unit, so files that compile with
// the same flags are checked in batches, each as one unit. A file whose private names clash with those of an
// earlier one shows up as a compile error in a quick parse, and moves to another batch.
import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** @typedef {{flags: string, files: string[]}} Batch */

const BATCH_SIZE = 32;
// clang-tidy refuses to run without a check, so a parse asks for one that costs nothing.
const PARSE_ONLY = ["--checks=-*,misc-unused-alias-decls"];

const root = path.resolve(process.argv[1], "../..");
const [build, ...requested] = process.argv.slice(2).map((name) => path.resolve(name));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "loopcast-tidy-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** @type {{file: string, command: string}[]} */
const database = JSON.parse(fs.readFileSync(path.join(build, "compile_commands.json"), "utf8"));

/**
 * The compiler and flags of a file. One that the build does not compile, such as a header, borrows a neighbour's.
 * @param {string} file
 */
function flagsOf(file) {
  let entry = database.find((candidate) => candidate.file === file);
  for (let folder = path.dirname(file); !entry; folder = path.dirname(folder)) {
    if (folder === path.dirname(folder)) throw new Error(`${file} is outside the project`);
    entry = database.find((candidate) => candidate.file.startsWith(`${folder}/`) && candidate.file.endsWith(".cpp"));
  }
  return entry.command.replace(/ -o .*/, "");
}

/** @param {Batch} batch */
const hasRoom = (batch) => batch.files.filter((file) => file.endsWith(".cpp")).length < BATCH_SIZE;

/** @returns {Batch[]} */
function firstBatches() {
  /** @type {Batch[]} */
  const batches = [];
  for (const file of requested) {
    const flags = flagsOf(file);
    const open = batches.find((batch) => batch.flags === flags && hasRoom(batch));
    if (open) open.files.push(file);
    else batches.push({ flags, files: [file] });
  }
  return batches.sort((a, b) => b.files.length - a.files.length);
}

/**
 * @param {Batch} batch
 * @param {string[]} options
 * @returns {Promise<{passed: boolean, report: string}>}
 */
function tidy({ flags, files }, options) {
  const folder = fs.mkdtempSync(path.join(scratch, "batch-"));
  const unit = path.join(folder, "batch.cpp");
  fs.writeFileSync(unit, files.map((file) => `#include "${file}"\n`).join(""));
  const entry = { directory: build, file: unit, command: `${flags} -w -ferror-limit=0 -c ${unit}` };
  fs.writeFileSync(path.join(folder, "compile_commands.json"), JSON.stringify([entry]));

  const escaped = files.map((file) => file.replace(/[^\w/-]/g, "\\$&"));
  const args = ["--quiet", `--config-file=${root}/.clang-tidy`, `--header-filter=^(${escaped.join("|")})$`, ...options];
  return new Promise((resolve) => {
    execFile("clang-tidy", [...args, "-p", folder, unit], { maxBuffer: Infinity }, (error, stdout) =>
      resolve({ passed: !error, report: stdout || (error?.message ?? "") }),
    );
  });
}

/**
 * Two smaller batches, or none when this one compiles.
 * @param {Batch} batch
 * @returns {Promise<Batch[]>}
 */
async function splitAtClashes(batch) {
  const { flags, files } = batch;
  if (files.length === 1) return [];
  const { passed, report } = await tidy(batch, PARSE_ONLY);
  if (passed) return [];
  const blamed = new Set(Array.from(report.matchAll(/^(.+):\d+:\d+: error: /gm), (match) => match[1]));
  let moved = files.filter((file) => blamed.has(file));
  if (moved.length === 0 || moved.length === files.length) moved = files.slice(files.length / 2);
  return [files.filter((file) => !moved.includes(file)), moved].map((part) => ({ flags, files: part }));
}

const queue = firstBatches();

async function work() {
  for (let batch; (batch = queue.shift()); ) {
    const parts = await splitAtClashes(batch);
    queue.unshift(...parts);
    if (parts.length > 0) continue;
    const { passed, report } = await tidy(batch, []);
    process.stdout.write(report);
    if (!passed) process.exitCode = 1;
  }
}

await Promise.all(Array.from({ length: os.availableParallelism() }, work));
