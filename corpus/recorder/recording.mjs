// The file beside a snippet that holds what real runtimes printed. corpus/README.md gives the format.
import fs from "node:fs";

/**
 * @typedef {"ok" | "uncaught" | "exit-code" | "timeout"} Status
 * @typedef {{status: Status, lines: string[]}} Result
 * @typedef {Result & {runs: Record<string, number>}} Entry
 * @typedef {{run(snippet: string): Promise<Result>, close(): Promise<void>}} Runner
 */

/** A run that takes longer or prints more is recorded as a timeout. */
export const LIMITS = { milliseconds: 8000, characters: 200_000 };

/** @type {Result} */
export const TIMED_OUT = { status: "timeout", lines: [] };

const WIDTH = 120;
const byName = new Intl.Collator("en", { numeric: true }).compare;

/** @param {Entry} entry */
const runtimesOf = (entry) => Object.keys(entry.runs).sort(byName);

/** @param {Entry} entry */
function format(entry) {
  const runs = runtimesOf(entry).map((runtime) => `"${runtime}": ${entry.runs[runtime]}`);
  const quoted = entry.lines.map((line) => JSON.stringify(line));
  const inOneRow = `   "lines": [${quoted.join(", ")}]}`;
  const lines = inOneRow.length < WIDTH ? inOneRow : `   "lines": [\n     ${quoted.join(",\n     ")}\n   ]}`;
  return `  {"runs": {${runs.join(", ")}}, "status": "${entry.status}",\n${lines}`;
}

/**
 * Replaces what is recorded for one runtime, and keeps the others.
 * @param {string} snippet
 * @param {string} runtime
 * @param {Result[]} results One for each run.
 * @returns {Entry[]} The runtime's distinct results.
 */
export function saveResults(snippet, runtime, results) {
  const file = `${snippet}.json`;
  /** @type {Entry[]} */
  const entries = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : [];
  for (const entry of entries) delete entry.runs[runtime];

  const identity = (/** @type {Result} */ { status, lines }) => JSON.stringify([status, lines]);
  for (const result of results) {
    const same = entries.find((entry) => identity(entry) === identity(result));
    if (same) same.runs[runtime] = (same.runs[runtime] ?? 0) + 1;
    else entries.push({ ...result, runs: { [runtime]: 1 } });
  }

  const kept = entries.filter((entry) => runtimesOf(entry).length > 0);
  kept.sort((a, b) => byName(runtimesOf(a)[0], runtimesOf(b)[0]) || byName(identity(a), identity(b)));
  fs.writeFileSync(file, `[\n${kept.map(format).join(",\n")}\n]\n`);
  return kept.filter((entry) => runtime in entry.runs);
}

/**
 * A timeout is not run again.
 * @param {Runner} runner
 * @param {string} snippet
 * @param {number} runs
 */
export async function repeat(runner, snippet, runs) {
  const results = [];
  while (results.length < runs && results.at(-1)?.status !== "timeout") results.push(await runner.run(snippet));
  return results;
}
