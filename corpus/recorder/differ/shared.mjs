// Runs many programs in one process, since starting a runtime costs far more than a program does.
import fs from "node:fs";

const SEPARATOR = "next program";

/**
 * Whether a program leaves the process as it found it.
 * @param {import("./loopcast.mjs").Program} program
 * @param {import("./loopcast.mjs").Prediction} prediction
 */
export const canShare = (program, { orders }) => orders[0].end === "exit" && !program.code.includes("process.on");

/**
 * Each program starts when the loop has run out of work, where ticks come before microtasks as in an entry script.
 * @param {import("./main.mjs").Bench} bench
 * @param {string[]} files
 * @returns {Promise<import("../recording.mjs").Result[]>} Fewer than there are files if the process dies.
 */
export async function runShared(bench, files) {
  const driver = `const programs = [${files.map((file) => `() => {\n${fs.readFileSync(file, "utf8")}}`).join(", ")}];
process.on("beforeExit", () => {
  if (programs.length === 0) return;
  console.log("${SEPARATOR}");
  programs.shift()();
  setImmediate(() => {});
});
`;
  const { status, lines } = await bench.runner.run(bench.write("shared.js", driver));
  /** @type {import("../recording.mjs").Result[]} */
  const results = [];
  for (const line of lines) {
    if (line === SEPARATOR) results.push({ status: "ok", lines: [] });
    else results.at(-1)?.lines.push(line);
  }
  const last = results.at(-1);
  if (last) last.status = status;
  return results;
}
