import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { BROWSERS, openBrowser } from "./browsers.mjs";
import { repeat, saveResults } from "./recording.mjs";
import { SERVERS, openServer } from "./servers.mjs";

const USAGE = `usage: ./dev record FILE... [--runtime R,...] [--runs N] [--install]

Runs each snippet on real runtimes, and saves what they print in FILE.json.

  --runtime R,...  any of ${[...SERVERS, ...BROWSERS].join(", ")},
                   or "servers" for all but the browsers. Default: node10, node20 and node26;
                   for a page, or a snippet under browser/, chrome and firefox
  --runs N         runs on each runtime. Default: 2, or 30 for a file named race-*
  --install        get missing server runtimes from conda-forge, with micromamba

Server runtimes live in $LOOPCAST_RUNTIMES/bin, by default under ~/.cache/loopcast/runtimes.`;

/** @param {string} snippet */
function defaultRuntimes(snippet) {
  return /\.html$|\/corpus\/browser\//.test(path.resolve(snippet)) ? BROWSERS : ["node10", "node20", "node26"];
}

/** @param {string} list */
function parseRuntimes(list) {
  const runtimes = list.split(",").flatMap((name) => (name === "servers" ? SERVERS : [name]));
  const unknown = runtimes.find((name) => !SERVERS.includes(name) && !BROWSERS.includes(name));
  if (unknown !== undefined) throw new Error(`there is no runtime "${unknown}"; see --help`);
  return runtimes;
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      runtime: { type: "string" },
      runs: { type: "string" },
      install: { type: "boolean", default: false },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);

  // So that `corpus/timers/*` works.
  const snippets = positionals.filter((file) => !file.endsWith(".json"));
  if (snippets.length === 0) throw new Error(`no snippet was given\n${USAGE}`);
  if (values.runs !== undefined && !/^[1-9]\d*$/.test(values.runs)) throw new Error("--runs needs a positive number");
  for (const snippet of snippets) {
    if (!fs.statSync(snippet).isFile()) throw new Error(`${snippet} is not a file`);
  }
  const chosen = values.runtime === undefined ? undefined : parseRuntimes(values.runtime);
  const runtimesFor = (/** @type {string} */ snippet) => chosen ?? defaultRuntimes(snippet);

  for (const runtime of new Set(snippets.flatMap(runtimesFor))) {
    const runner = BROWSERS.includes(runtime) ? await openBrowser(runtime) : openServer(runtime, values.install);
    try {
      for (const snippet of snippets.filter((file) => runtimesFor(file).includes(runtime))) {
        const runs = Number(values.runs ?? (path.basename(snippet).startsWith("race-") ? 30 : 2));
        const entries = saveResults(snippet, runtime, await repeat(runner, snippet, runs));
        const summary = entries.map((entry) => `${entry.runs[runtime]}x ${entry.status}, ${entry.lines.length} lines`);
        console.log(`${snippet} on ${runtime}: ${summary.join("; ")}`);
      }
    } finally {
      await runner.close();
    }
  }
}

main().catch((error) => {
  console.error(`record: ${error.message}`);
  process.exitCode = 2;
});
