// Runs the witness of each order.
import path from "node:path";
import { matches, printedBy, witness } from "./loopcast.mjs";

// A witness can slow a run down but not speed it up, so a busy machine spoils some runs.
const TRIES = 5;

/**
 * @param {import("./main.mjs").Bench} bench
 * @param {import("./loopcast.mjs").Prediction} prediction
 */
export async function testWitnesses(bench, { file, orders }) {
  if (orders.length < 2) return;
  for (const [index, order] of orders.entries()) {
    const { script, forced } = witness(file, bench.runtime, index + 1);
    if (!forced) {
      bench.count("said not to be forced");
      continue;
    }
    const copy = bench.write(`witness${path.extname(file)}`, script);
    let failures = 0;
    while (failures < TRIES && !matches(order, await bench.runner.run(copy))) failures++;
    bench.count(failures === 0 ? "reproduced at once" : failures < TRIES ? "reproduced on a retry" : "not reproduced");
    if (failures === TRIES) {
      console.log(`${path.basename(file)} on ${bench.runtime}, order ${index + 1}: ${printedBy(order).join(" ")}`);
    }
  }
}
