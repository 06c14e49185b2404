// The sections on whole commands: puzzles, each command on a small and a large input, long programs, and folders.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as bench from "./measure.mjs";
import { answeredPuzzle, puzzle } from "./shapes.mjs";

const { measureAnswer, measureRunners, memory, noteLeast, noteTarget, printHead, printRow, speedUp, time, times } = bench;

/** @type {(folder: string) => string[]} */
function filesOf(folder) {
  const full = fileURLToPath(new URL(folder, import.meta.url));
  return fs.readdirSync(full).map((name) => path.join(full, name));
}

const WRONG_ANSWER = bench.writeInput("answer.txt", "last, first\n");

/** For a file of shapes.mjs. @type {Record<string, (program: string, file: string[]) => string[]>} */
export const COMMANDS = {
  "loopcast FILE": (program, file) => [program, ...file],
  "--plain": (program, file) => [program, "--plain", ...file],
  "--json": (program, file) => [program, "--json", ...file],
  "--runtime all": (program, file) => [program, "--runtime", "all", ...file],
  explain: (program, file) => [program, "explain", ...file],
  why: (program, file) => [program, "why", ...file, "first", "last"],
  compare: (program, file) => [program, "compare", ...file],
  lower: (program, file) => [program, "lower", ...file],
  check: (program, file) => [program, "check", ...file],
  witness: (program, file) => [program, "witness", ...file],
  view: (program, file) => [program, "view", "-o", "page.html", ...file],
  quiz: (program, file) => ["sh", "-c", `"$@" <${WRONG_ANSWER}; [ $? != 2 ]`, "sh", program, "quiz", ...file],
};

/** @param {string} program */
export function puzzles(program) {
  printHead("A 25-line puzzle", "Time", "Memory", "Sooner than `node`", "Than `bun`", "`--runtime all`", "Sooner than `node`");
  // Only a browser can run some, and on the others start-up is all that counts.
  const reference = fileURLToPath(new URL("puzzles/promises.cjs", import.meta.url));
  const rows = filesOf("puzzles").map((file) => {
    const { node, bun } = measureRunners(file.endsWith(".cjs") ? file : reference, 400);
    const [one, all] = [[], ["--runtime", "all"]].map((flags) => measureAnswer([program, ...flags, file], 500));
    const row = { mb: one.mb, node: speedUp(one, node), bun: speedUp(one, bun), all: speedUp(all, node) };
    printRow(path.basename(file), time(one), memory(one), times(row.node), times(row.bun), time(all), times(row.all));
    return row;
  });
  noteLeast("A puzzle against `node`", rows.map((row) => row.node), 10);
  noteLeast("A puzzle against `bun`", rows.map((row) => row.bun), 5);
  const mb = Math.max(...rows.map((row) => row.mb));
  noteTarget("A puzzle's memory: under 10 MB", mb, memory({ mb }), mb < 10);
  noteLeast("A puzzle on all runtimes against one `node`", rows.map((row) => row.all), 5);
}

/** @param {string} program */
export function commands(program) {
  const sizes = [20, 20_000].map((lines) => {
    const file = bench.writeInput(`puzzle-${lines}.js`, puzzle(lines));
    return { title: `${lines.toLocaleString("en")} lines`, file, runners: measureRunners(file, 300) };
  });
  printHead("Command", ...sizes.flatMap(({ title }) => [title, "Memory", "Against `node`", "`bun`"]));
  /** @type {(title: string, costAt: (size: number) => bench.Cost | undefined) => void} */
  const printCosts = (title, costAt) => {
    const cells = sizes.flatMap(({ runners }, size) => {
      const cost = costAt(size);
      const ratios = [runners.node, runners.bun].map((other) => times(cost ? speedUp(cost, other) : NaN));
      return [time(cost), memory(cost), ...ratios];
    });
    printRow(title, ...cells);
  };
  for (const [name, command] of Object.entries(COMMANDS)) {
    printCosts(`\`${name}\``, (size) => measureAnswer(command(program, [sizes[size].file]), 300));
  }
  printCosts("`generate`, 1 and 1,000 programs", (size) =>
    measureAnswer([program, "generate", "--seed", "1", "--count", size ? "1000" : "1"], 300),
  );
  printCosts("`runtimes`", (size) => (size ? undefined : measureAnswer([program, "runtimes"], 300)));
  printCosts("Running it: `node`", (size) => sizes[size].runners.node);
  printCosts("`node --jitless`", (size) => sizes[size].runners.jitless);
  printCosts("`bun`", (size) => sizes[size].runners.bun);
  printCosts("QuickJS", (size) => sizes[size].runners.quickjs);
}

/** Of those that are numbers. @param {number[]} ratios */
function geometricMean(ratios) {
  const logs = ratios.filter((ratio) => !Number.isNaN(ratio)).map(Math.log);
  return Math.exp(logs.reduce((sum, log) => sum + log, 0) / logs.length);
}

/** @type {(program: string, given: string[]) => void} */
export function long(program, given) {
  printHead("Long program", "Time", "Faster than `node --jitless`", "`node`", "`bun`", "QuickJS", "Memory", "Of `node`");
  const rows = (given.length > 0 ? given : filesOf("workloads")).map((file) => {
    const ours = measureAnswer([program, "--max-steps", "0", file], 600);
    if (ours.status !== 0) throw new Error(`the answer for ${file} is incomplete`);
    const { jitless, node, bun, quickjs } = measureRunners(file, 400);
    const ratios = [jitless, node, bun, quickjs].map((other) => speedUp(ours, other));
    printRow(path.basename(file), time(ours), ...ratios.map(times), memory(ours), memory(node));
    return { ratios, share: ours.mb / (node?.mb ?? NaN) };
  });
  const means = rows[0].ratios.map((_, runner) => geometricMean(rows.map((row) => row.ratios[runner])));
  printRow("Geometric mean", "", ...means.map(times), "", "");
  noteLeast("Long programs against `node --jitless`, geometric mean", [means[0]], 1);
  noteLeast("Each long program against `node --jitless`", rows.map((row) => row.ratios[0]), 0.5);
  noteLeast("Long programs against QuickJS, geometric mean", [means[3]], 3);
  const share = Math.max(...rows.map((row) => row.share));
  noteTarget("Each long program's memory: less than `node`'s", share, times(share), share < 1);
}

/** Files that each state their answer, in a folder of their own. @param {number} count */
export const puzzleFiles = (count) =>
  Array.from({ length: count }, (_, n) => path.relative(bench.scratch, bench.writeInput(`${count}/${n}.js`, answeredPuzzle(n))));

/** @param {string} program */
export function folder(program) {
  printHead("`check` on a folder", "Time", "Memory", "Files a second", "Cores in use", "Faster than on one core");
  const [, large] = [20, 5000].map((count) => {
    const command = [program, "check", path.join(bench.scratch, path.dirname(puzzleFiles(count)[0]))];
    const [all, one] = [[], ["taskset", "-c", "0"]].map((prefix) => measureAnswer([...prefix, ...command], 1500));
    const rate = Math.round((count * 1000) / all.ms).toLocaleString("en");
    printRow(`${count.toLocaleString("en")} files`, time(all), memory(all), rate, all.cores.toFixed(1), times(speedUp(all, one)));
    return { command, cores: all.cores };
  });
  const available = os.availableParallelism();
  noteTarget("`check` uses all cores", large.cores, `${large.cores.toFixed(1)} of ${available}`, large.cores > 0.8 * available);
  const print = () => spawnSync(program, [...large.command.slice(1), "--json"], { encoding: "utf8", maxBuffer: Infinity }).stdout;
  const outputs = new Set([print(), print(), print()]).size;
  noteTarget("`check` prints in a stable order", outputs, `${outputs} distinct of 3 runs`, outputs === 1);
}
