// Finds runs that were not predicted, tells why, and shrinks them.
import fs from "node:fs";
import path from "node:path";
import { repeat, saveResults } from "../recording.mjs";
import { generate, lists, predict, printedBy } from "./loopcast.mjs";

/**
 * @typedef {import("./main.mjs").Bench} Bench
 * @typedef {import("./loopcast.mjs").Prediction} Prediction
 * @typedef {import("../recording.mjs").Result} Result
 * @typedef {"predicted" | "over budget" | "long stall" | "recurring long stall" | "unexplained"} Verdict
 */

export const FAILURES = ["recurring long stall", "unexplained"];

const RERUNS = 5;
const WIDER_ENVELOPES = [
  ["--stall-ms", 200],
  ["--stall-ms", 200, "--stalls", 6, "--max-orders", 256],
];

/**
 * A miss is put down to the machine only if it does not come back and a wider envelope predicts it.
 * @param {Bench} bench
 * @param {Prediction} prediction
 * @param {Result} result
 * @returns {Promise<Verdict>}
 */
async function judge(bench, prediction, result) {
  if (lists(prediction, result)) return "predicted";
  if (!prediction.complete) return "over budget";
  /** @param {(string | number)[]} flags */
  const isListedWith = (flags) => lists(predict([prediction.file], bench.runtime, flags)[0], result);
  if (!WIDER_ENVELOPES.some(isListedWith)) return "unexplained";
  const again = await repeat(bench.runner, prediction.file, RERUNS);
  return again.some((other) => JSON.stringify(other) === JSON.stringify(result)) ? "recurring long stall" : "long stall";
}

/**
 * Drops one statement after another, as long as what is left still misses.
 * @param {Bench} bench
 * @param {import("./loopcast.mjs").Program} program
 */
async function shrink(bench, program) {
  /** @param {string} code */
  const misses = async (code) => {
    const file = bench.write("shrunk.js", code);
    const [prediction] = predict([file], bench.runtime);
    const results = await repeat(bench.runner, file, 3);
    // One stray run could be a stall.
    return prediction.complete && results.filter((result) => !lists(prediction, result)).length > 1;
  };
  let { code } = program;
  if (!(await misses(code))) return code;
  let flags = bench.recipe;
  for (let statement = 0; statement < program.statements; statement++) {
    const fewer = [...flags, "--drop", statement];
    const [smaller] = generate(program.seed, fewer);
    if (smaller.code !== code && (await misses(smaller.code))) [code, flags] = [smaller.code, fewer];
  }
  return code;
}

/**
 * Saves a snippet and its recording, in the form that the corpus has.
 * @param {Bench} bench
 * @param {import("./loopcast.mjs").Program} program
 * @param {Result} missed
 * @param {string} folder
 */
async function keep(bench, program, missed, folder) {
  const code = await shrink(bench, program);
  const file = path.join(folder, `seed-${program.seed}-${bench.runtime}.js`);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(file, code);
  const results = await repeat(bench.runner, file, RERUNS);
  saveResults(file, bench.runtime, code === program.code ? [missed, ...results] : results);
  console.log(`  kept as ${file}`);
}

/**
 * @param {Bench} bench
 * @param {import("./loopcast.mjs").Program} program
 * @param {Prediction} prediction
 * @param {Result} result
 */
export async function testResult(bench, program, prediction, result) {
  const verdict = await judge(bench, prediction, result);
  bench.count(verdict);
  if (!FAILURES.includes(verdict)) return;
  const [first] = prediction.orders;
  console.log(`seed ${program.seed} on ${bench.runtime} printed ${result.lines.join(" ")} (${result.status}): ${verdict}`);
  console.log(`  the first of ${prediction.orders.length} orders is ${printedBy(first).join(" ")} (${first.end})`);
  if (bench.keep !== undefined && verdict === "unexplained") await keep(bench, program, result, bench.keep);
}
