// Runs the built program as a user would. CTest names it in LOOPCAST_PROGRAM.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM = path.resolve(process.env.LOOPCAST_PROGRAM ?? path.join(ROOT, "build/loopcast"));

/** A folder outside the checkout, which goes when the process ends. */
export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "loopcast-test-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
export function run(program, args, options = {}) {
  const env = { ...process.env, LC_ALL: "C" };
  const ran = spawnSync(program, args, { env, maxBuffer: 1 << 28, ...options, encoding: "utf8" });
  // A program may end without reading its input.
  if (ran.error && !ran.error.message.endsWith("EPIPE")) throw ran.error;
  return ran;
}

/** @param {string[]} args */
export function jsonLines(...args) {
  return jsonLinesAfter("", args);
}

/**
 * @param {string} input For standard input.
 * @param {string[]} args
 */
export function jsonLinesAfter(input, args) {
  return run(PROGRAM, [...args, "--json"], { input })
    .stdout.split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** The named commands, as help lists them. */
export function commands() {
  return [...run(PROGRAM, ["--help"]).stdout.matchAll(/^ {2}loopcast ([a-z]+)/gm)].map((match) => match[1]);
}
