// The sections on growth: what ten times the input costs.
import path from "node:path";
import { COMMANDS, puzzleFiles } from "./commands.mjs";
import { measureAnswer, memory, noteTarget, printHead, printRow, time, times, writeInput } from "./measure.mjs";
import { SHAPES } from "./shapes.mjs";

/** @typedef {{ name: string, large: import("./measure.mjs").Cost, ms: number, mb: number }} Growth */

const SMALL = 2000;
const MOST_GROWTH = 12;
const DEFAULT = "loopcast FILE";
// These go through every command.
const TYPICAL = ["lines: logs", "timers: one delay", "microtasks: async functions", "listeners: emitter, once"];

/** @type {(name: string, commandFor: (count: number) => string[], small?: number) => Growth} */
function grow(name, commandFor, small = SMALL) {
  /** @param {number} budgetMs */
  const compare = (budgetMs) => {
    const [few, large] = [small, 10 * small].map((count) => measureAnswer(commandFor(count), budgetMs));
    return { name, large, ms: large.ms / few.ms, mb: large.mb / few.mb };
  };
  // So few runs are enough, unless the result is near the target.
  const rough = compare(60);
  return rough.ms < MOST_GROWTH - 1 ? rough : compare(Math.max(500, 3 * rough.large.ms));
}

/** @type {(program: string, command: string, name: string) => Growth} */
function growShape(program, command, name) {
  const { make, runtime, extension = "js" } = SHAPES[name];
  const flags = runtime ? ["--runtime", runtime] : [];
  return grow(name, (count) => COMMANDS[command](program, [...flags, writeInput(`shape.${extension}`, make(count))]));
}

/** @param {string} program */
function growFiles(program) {
  /** @param {number} count */
  const importer = (count) => writeInput("main.cjs", puzzleFiles(count).map((file) => `require("./${file}");\n`).join(""));
  return [
    grow("files: as arguments", (count) => [program, "--json", ...puzzleFiles(count)], 200),
    grow("files: in a folder", (count) => [program, "check", path.dirname(puzzleFiles(count)[0])], 200),
    grow("files: required", (count) => [program, importer(count)], 200),
  ];
}

/** @param {string} program */
const growAll = (program) => [...Object.keys(SHAPES).map((name) => growShape(program, DEFAULT, name)), ...growFiles(program)];

/** @type {(all: Growth[], of: (growth: Growth) => number) => Growth} */
const greatest = (all, of) => all.reduce((one, other) => (of(other) > of(one) ? other : one));

/** @type {(title: string, all: Growth[]) => void} */
function printWorst(title, all) {
  const steepest = greatest(all, (growth) => growth.ms);
  const slowest = greatest(all, (growth) => growth.large.ms);
  const incomplete = all.filter((growth) => growth.large.status !== 0).length;
  const { mb } = greatest(all, (growth) => growth.mb);
  printRow(title, `${all.length}`, `${times(steepest.ms)} (${steepest.name})`, times(mb), time(slowest.large), `${incomplete}`);
}

/** @param {Growth[]} all */
function noteGrowth(all) {
  for (const [what, key] of /** @type {const} */ ([["time", "ms"], ["memory", "mb"]])) {
    const worst = greatest(all, (growth) => growth[key]);
    const target = `Ten times the input: at most ${MOST_GROWTH}x the ${what}`;
    noteTarget(target, worst[key], `${times(worst[key])} (${worst.name})`, worst[key] <= MOST_GROWTH);
  }
}

/** @param {string} program */
export function scaling(program) {
  printHead("Ten times the input", "Shapes", "Time, at worst", "Memory, at worst", "Slowest large input", "Incomplete");
  const all = growAll(program);
  for (const kind of new Set(all.map(({ name }) => name.split(":")[0]))) {
    printWorst(`${kind[0].toUpperCase()}${kind.slice(1)}`, all.filter(({ name }) => name.startsWith(kind)));
  }
  for (const command of Object.keys(COMMANDS).filter((name) => name !== DEFAULT)) {
    const typical = TYPICAL.map((name) => growShape(program, command, name));
    printWorst(`\`${command}\``, typical);
    all.push(...typical.map((growth) => ({ ...growth, name: `\`${command}\`, ${growth.name}` })));
  }
  noteGrowth(all);
}

/** @param {string} program */
export function shapes(program) {
  printHead("Shape", "Time", "Memory", "Large input", "Its memory", "Complete");
  const all = growAll(program);
  for (const { name, large, ms, mb } of all) {
    printRow(name, times(ms), times(mb), time(large), memory(large), large.status === 0 ? "Yes" : "No");
  }
  noteGrowth(all);
}
