// Asks the built program.
import { spawnSync } from "node:child_process";
import { INSTALLED } from "../servers.mjs";

/**
 * @typedef {import("../recording.mjs").Result} Result
 * @typedef {{seed: number, statements: number, code: string}} Program
 * @typedef {{lines: {text: string, stream: string}[], end: string, rare: boolean}} Order
 * @typedef {{file: string, complete: boolean, orders: Order[]}} Prediction
 */

const ANSWERED = [0, 3];

/**
 * @param {(string | number)[]} args
 * @returns {any[]} A value for each line of JSON.
 */
function ask(args) {
  const program = process.env.LOOPCAST_PROGRAM ?? "loopcast";
  const ran = spawnSync(program, [...args.map(String), "--json"], { encoding: "utf8", maxBuffer: Infinity });
  if (ran.error) throw ran.error;
  if (!ANSWERED.includes(ran.status ?? -1)) {
    throw new Error(`loopcast ${args.join(" ")} ended with ${ran.status ?? ran.signal}\n${ran.stderr}`);
  }
  return ran.stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** @param {string} runtime */
const profileFlags = (runtime) => ["--runtime", runtime === INSTALLED ? `node${process.versions.node}` : runtime];

/**
 * @param {number} seed
 * @param {(string | number)[]} flags
 * @returns {Program[]}
 */
export const generate = (seed, flags) => ask(["generate", "--seed", seed, ...flags]);

/**
 * @param {string[]} files
 * @param {string} runtime
 * @param {(string | number)[]} flags
 * @returns {Prediction[]}
 */
export const predict = (files, runtime, flags = []) => ask([...files, ...profileFlags(runtime), ...flags]);

/**
 * @param {string} file
 * @param {string} runtime
 * @param {number} order From 1.
 * @returns {{script: string, forced: boolean}}
 */
export const witness = (file, runtime, order) => ask(["witness", file, "--order", order, ...profileFlags(runtime)])[0];

/**
 * @param {string} file
 * @param {string} runtime
 * @returns {{code: string, functions: {form: string}[]}}
 */
export const lower = (file, runtime) => ask(["lower", file, ...profileFlags(runtime)])[0];

/** @param {Order} order */
export const printedBy = (order) =>
  order.lines.filter((line) => line.stream === "stdout").flatMap((line) => line.text.split("\n"));

/**
 * @param {Order} order
 * @param {Result} result
 */
export function matches(order, result) {
  const status = { exit: "ok", uncaught: "uncaught", "unhandled-rejection": "uncaught" }[order.end];
  return status === result.status && printedBy(order).join("\n") === result.lines.join("\n");
}

/**
 * @param {Prediction} prediction
 * @param {Result} result
 */
export const lists = (prediction, result) => prediction.orders.some((order) => matches(order, result));
