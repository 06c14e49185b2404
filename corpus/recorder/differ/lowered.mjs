// Checks that a program prints the same after `loopcast lower`.
import { lower } from "./loopcast.mjs";

/**
 * @param {import("./main.mjs").Bench} bench
 * @param {import("./loopcast.mjs").Program} program
 * @param {string} file
 */
export async function testLowered(bench, program, file) {
  const { code, functions } = lower(file, bench.runtime);
  if (functions.length === 0) return bench.count("without async");
  const expected = await bench.runner.run(file);
  const actual = await bench.runner.run(bench.write("lowered.js", code));
  const isSame = JSON.stringify(actual) === JSON.stringify(expected);
  bench.count(isSame ? "exact" : "different");
  if (isSame) return;
  console.log(`seed ${program.seed} on ${bench.runtime} printed ${expected.lines.join(" ")} (${expected.status})`);
  console.log(`  lowered, it printed ${actual.lines.join(" ")} (${actual.status})`);
}
