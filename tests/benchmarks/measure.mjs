// Times whole processes, and prints Markdown.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** `cores` is processor time over elapsed time. @typedef {{ ms: number, mb: number, cores: number, status: number }} Cost */

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "loopcast-bench-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

const MOST_RUNS = 300;
const INCOMPLETE = 3;

/** Gives the path. @type {(name: string, text: string) => string} */
export function writeInput(name, text) {
  const file = path.join(scratch, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  return file;
}

/**
 * One run gives the peak memory. The time is the median of as many more as fit in `budgetMs`, or that run's if none do.
 * @type {(command: string[], budgetMs: number) => Cost}
 */
function measure(command, budgetMs) {
  const report = path.join(scratch, "report");
  /** @type {import("node:child_process").SpawnSyncOptions} */
  const options = { stdio: "ignore", cwd: scratch };
  const began = performance.now();
  const status = spawnSync("time", ["-q", "-f", "%M %U %S", "-o", report, ...command], options).status ?? -1;
  const ms = performance.now() - began;
  const [kilobytes, user, system] = fs.readFileSync(report, "utf8").split(" ").map(Number);
  const once = { ms, mb: kilobytes / 1024, cores: ((user + system) * 1000) / ms, status };
  const runs = Math.min(Math.floor(budgetMs / ms), MOST_RUNS);
  if (runs === 0 || (status !== 0 && status !== INCOMPLETE)) return once;
  const quoted = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  execFileSync("hyperfine", ["-Ni", "--runs", String(runs), "--export-json", report, quoted], options);
  const [result] = JSON.parse(fs.readFileSync(report, "utf8")).results;
  return { ...once, ms: result.median * 1000, cores: (result.user + result.system) / result.mean };
}

/** For loopcast, which has to give an answer. @type {(command: string[], budgetMs: number) => Cost} */
export function measureAnswer(command, budgetMs) {
  const cost = measure(command, budgetMs);
  if (cost.status === 0 || cost.status === INCOMPLETE) return cost;
  throw new Error(`exit code ${cost.status} from ${command.slice(0, 8).join(" ")}`);
}

// QuickJS keeps its timers in a module.
const QUICKJS_GLOBALS = `globalThis.setTimeout = (callback, ms = 0, ...rest) => os.setTimeout(() => callback(...rest), ms);
globalThis.clearTimeout = os.clearTimeout;`;
const recorded = process.env.LOOPCAST_RUNTIMES ?? path.join(os.homedir(), ".cache/loopcast/runtimes");
process.env.PATH += path.delimiter + path.resolve(recorded, "bin");

export const RUNNERS = {
  node: ["node"],
  jitless: ["node", "--jitless"],
  bun: ["bun"],
  quickjs: ["qjs", "--std", "-I", writeInput("globals.js", QUICKJS_GLOBALS)],
};

/**
 * What each real runtime takes. One that is missing, or that cannot run the file, is left out.
 * @type {(file: string, budgetMs: number) => Partial<Record<keyof typeof RUNNERS, Cost>>}
 */
export function measureRunners(file, budgetMs) {
  const costs = Object.entries(RUNNERS).map(([name, runner]) => ({ name, cost: measure([...runner, file], budgetMs) }));
  return Object.fromEntries(costs.filter(({ cost }) => cost.status === 0).map(({ name, cost }) => [name, cost]));
}

/** How many times as fast; NaN without the other. @type {(ours: Cost, other: Cost | undefined) => number} */
export const speedUp = (ours, other) => (other?.ms ?? NaN) / ours.ms;

/** @type {(ratio: number) => string} */
export const times = (ratio) => (Number.isNaN(ratio) ? "-" : `${ratio.toFixed(ratio < 1 ? 2 : 1)}x`);
/** @type {(cost: { ms: number } | undefined) => string} */
export const time = (cost) => (cost ? `${cost.ms < 100 ? cost.ms.toPrecision(3) : cost.ms.toFixed(0)} ms` : "-");
/** @type {(cost: { mb: number } | undefined) => string} */
export const memory = (cost) => (cost ? `${cost.mb.toFixed(0)} MB` : "-");

/** @param {string[]} cells */
export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} titles */
export function printHead(...titles) {
  console.log();
  printRow(...titles);
  console.log(`|${"---|".repeat(titles.length)}`);
}

/** @type {string[][]} */
const targets = [];

/** It is not judged if `measured` is NaN. @type {(target: string, measured: number, shown: string, isMet: boolean) => void} */
export function noteTarget(target, measured, shown, isMet) {
  const isMissed = !isMet && !Number.isNaN(measured);
  targets.push([target, shown, isMet ? "Met" : isMissed ? "**Missed**" : "Not measured"]);
  if (isMissed) process.exitCode = 1;
}

/** @type {(target: string, ratios: number[], least: number) => void} */
export function noteLeast(target, ratios, least) {
  const worst = Math.min(...ratios);
  noteTarget(`${target}: at least ${least}x`, worst, times(worst), worst >= least);
}

export function printTargets() {
  if (targets.length === 0) return;
  printHead("Target", "Worst case", "Verdict");
  for (const cells of targets) printRow(...cells);
}
