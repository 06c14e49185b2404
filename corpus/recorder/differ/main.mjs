import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { INSTALLED, SERVERS, openServer } from "../servers.mjs";
import { generate, predict } from "./loopcast.mjs";
import { testLowered } from "./lowered.mjs";
import { FAILURES, testResult } from "./misses.mjs";
import { canShare, runShared } from "./shared.mjs";
import { testWitnesses } from "./witnesses.mjs";

const USAGE = `usage: ./dev differ [OPTIONS]
       ./dev differ --witness [OPTIONS] [FILE...]
       ./dev differ --lower [OPTIONS]

Runs generated programs on real runtimes, and checks that each printed order was predicted.
With --witness, checks instead that the witness of each order prints it, for FILEs or for generated programs.
With --lower, checks instead that each steady program prints the same after loopcast lower.

  --runtime R,...  as for ./dev record, or "${INSTALLED}" for this Node. Default: node10, node20 and node26
  --seed N         of the first program. Default: 1
  --count N        seeds on each runtime. Default: 200
  --level N        from 1 to 5, as for loopcast generate. Default: 5
  --steady         only programs with one order, which no stall can change
  --shared         with --steady: only those that can share a process, a hundred seeds to each
  --loaded         keep every core busy meanwhile
  --keep FOLDER    shrink each unexplained miss, and save it there with its recording
  --install        get missing runtimes from conda-forge, with micromamba

It exits with 1 after a miss that is unexplained or that recurs, after an inexact rewrite,
or if fewer than 90% of the witnesses print their order.`;

/**
 * One runtime under test.
 * @typedef {object} Bench
 * @property {string} runtime
 * @property {import("../recording.mjs").Runner} runner
 * @property {(string | number)[]} recipe The generator's flags.
 * @property {string | undefined} keep The folder for unexplained misses.
 * @property {(name: string, code: string) => string} write Puts a file in a scratch folder.
 * @property {(verdict: string) => void} count
 */

const BATCH = 100;
const LEAST_WITNESSED = 0.9;

function readArguments() {
  const { values, positionals: files } = parseArgs({
    allowPositionals: true,
    options: {
      runtime: { type: "string", default: "node10,node20,node26" },
      seed: { type: "string", default: "1" },
      count: { type: "string", default: "200" },
      level: { type: "string", default: "5" },
      keep: { type: "string" },
      steady: { type: "boolean", default: false },
      shared: { type: "boolean", default: false },
      loaded: { type: "boolean", default: false },
      witness: { type: "boolean", default: false },
      lower: { type: "boolean", default: false },
      install: { type: "boolean", default: false },
      help: { type: "boolean", short: "h" },
    },
  });
  const runtimes = values.runtime.split(",");
  const unknown = runtimes.find((name) => name !== INSTALLED && !SERVERS.includes(name));
  if (unknown !== undefined) throw new Error(`there is no runtime "${unknown}"; see --help`);
  if (![values.seed, values.count].every((text) => /^[1-9]\d{0,14}$/.test(text))) {
    throw new Error("--seed and --count need positive numbers");
  }
  if (values.shared && !values.steady) throw new Error("--shared needs --steady");
  if (files.length > 0 && !values.witness) throw new Error("only --witness takes files");
  return { ...values, steady: values.steady || values.lower, files, runtimes, seed: Number(values.seed), count: Number(values.count) };
}

/** @param {Record<string, number>} tally */
const describe = (tally) =>
  Object.entries(tally)
    .map(([verdict, count]) => `${count} ${verdict}`)
    .join(", ");

/**
 * @param {Bench} bench
 * @param {ReturnType<typeof readArguments>} options
 * @param {() => void} afterBatch
 */
async function testGenerated(bench, options, afterBatch) {
  for (let done = 0; done < options.count; done += BATCH) {
    const programs = generate(options.seed + done, [...bench.recipe, "--count", Math.min(BATCH, options.count - done)]);
    const files = programs.map((program) => bench.write(`seed-${program.seed}.js`, program.code));
    const cases = predict(files, bench.runtime)
      .map((prediction, index) => ({ prediction, program: programs[index] }))
      .filter(({ prediction }) => !options.steady || prediction.orders.length === 1)
      .filter(({ program, prediction }) => !options.shared || canShare(program, prediction));
    const chosen = cases.map(({ prediction }) => prediction.file);
    const results = options.shared ? await runShared(bench, chosen) : [];
    for (const [index, { program, prediction }] of cases.entries()) {
      if (options.witness) await testWitnesses(bench, prediction);
      else if (options.lower) await testLowered(bench, program, prediction.file);
      else await testResult(bench, program, prediction, results[index] ?? (await bench.runner.run(prediction.file)));
    }
    for (const file of files) fs.rmSync(file);
    afterBatch();
  }
}

/**
 * @param {string} runtime
 * @param {ReturnType<typeof readArguments>} options
 * @param {string} scratch
 */
async function passes(runtime, options, scratch) {
  /** @type {Record<string, number>} */
  const tally = {};
  const report = () => console.log(`${runtime}: ${describe(tally) || "nothing to test"}`);
  /** @type {Bench} */
  const bench = {
    runtime,
    runner: openServer(runtime, options.install),
    recipe: ["--level", options.level, ...(options.steady ? ["--steady"] : [])],
    keep: options.keep,
    write(name, code) {
      fs.writeFileSync(path.join(scratch, name), code);
      return path.join(scratch, name);
    },
    count: (verdict) => (tally[verdict] = (tally[verdict] ?? 0) + 1),
  };
  try {
    if (options.files.length === 0) {
      await testGenerated(bench, options, report);
    } else {
      for (const prediction of predict(options.files, runtime)) await testWitnesses(bench, prediction);
      report();
    }
  } finally {
    await bench.runner.close();
  }
  if (options.lower) return "exact" in tally && !("different" in tally);
  if (!options.witness) return "predicted" in tally && !FAILURES.some((verdict) => verdict in tally);
  const reproduced = (tally["reproduced at once"] ?? 0) + (tally["reproduced on a retry"] ?? 0);
  return reproduced > 0 && reproduced >= LEAST_WITNESSED * (reproduced + (tally["not reproduced"] ?? 0));
}

async function main() {
  const options = readArguments();
  if (options.help) return console.log(USAGE);
  // Threads rather than processes, which could outlive this one.
  const load = Array.from({ length: options.loaded ? os.availableParallelism() : 0 }, () => {
    return new Worker("for (;;);", { eval: true });
  });
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "loopcast-differ-"));
  try {
    fs.copyFileSync(new URL("../../package.json", import.meta.url), path.join(scratch, "package.json"));
    for (const runtime of options.runtimes) {
      if (!(await passes(runtime, options, scratch))) process.exitCode = 1;
    }
  } finally {
    fs.rmSync(scratch, { recursive: true });
    await Promise.all(load.map((worker) => worker.terminate()));
  }
}

main().catch((error) => {
  console.error(`differ: ${error.message}`);
  process.exitCode = 2;
});
