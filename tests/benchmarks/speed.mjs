// usage: speed.mjs PROGRAM [WORKLOAD...]
//
// Times loopcast beside real runtimes, whole processes in one run, and prints the tables of docs/performance.md.
// `bun` and `qjs` are included if they are on PATH.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

const [program, ...given] = process.argv.slice(2);
const folder = fileURLToPath(new URL("workloads", import.meta.url));
const puzzle = path.join(folder, "puzzle.cjs");
const own = fs.readdirSync(folder).filter((name) => name.endsWith(".js"));
const workloads = given.length > 0 ? given : own.map((name) => path.join(folder, name));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "loopcast-bench-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** @typedef {{ms: number, mb: number}} Cost */

/**
 * The median time and the peak memory, or undefined if the command is missing or fails.
 * @param {string[]} command
 * @param {number} runs
 * @returns {Cost | undefined}
 */
function measure(command, runs) {
  const report = path.join(scratch, "report");
  if (spawnSync("time", ["-f", "%M", "-o", report, ...command], { stdio: "ignore" }).status !== 0) return undefined;
  const mb = Number(fs.readFileSync(report, "utf8")) / 1024;
  const quoted = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  execFileSync("hyperfine", ["-N", "--runs", String(runs), "--export-json", report, quoted], { stdio: "ignore" });
  return { ms: JSON.parse(fs.readFileSync(report, "utf8")).results[0].median * 1000, mb };
}

/** @param {string[]} cells */
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} titles */
function printHead(titles) {
  console.log();
  printRow(titles);
  console.log(`|${"---|".repeat(titles.length)}`);
}

/**
 * @param {string} title
 * @param {Cost | undefined} ours
 * @param {(Cost | undefined)[]} others
 */
function printComparison(title, ours, others) {
  if (!ours) throw new Error(`loopcast failed on ${title}`);
  const ratios = others.map((other) => (other ? `${(other.ms / ours.ms).toFixed(1)}x` : "-"));
  printRow([title, `${ours.ms.toPrecision(3)} ms`, `${ours.mb.toFixed(0)} MB`, ...ratios]);
}

printHead(["A 25-line puzzle", "Time", "Memory", "Sooner than `node`", "Than `bun`"]);
const runners = [measure(["node", puzzle], 30), measure(["bun", puzzle], 30)];
for (const words of [[], ["--plain"], ["--runtime", "all"], ["explain"], ["compare"], ["lower"]]) {
  printComparison(`\`${["loopcast", ...words].join(" ")}\``, measure([program, ...words, puzzle], 100), runners);
}

printHead(["Long program", "Time", "Memory", "Faster than `node --jitless`", "Than `node`", "Than QuickJS"]);
for (const file of workloads) {
  const others = [["node", "--jitless"], ["node"], ["qjs"]].map((runner) => measure([...runner, file], 3));
  printComparison(path.basename(file), measure([program, "--max-steps", "0", file], 3), others);
}
