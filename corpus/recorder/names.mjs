// Records which names each real runtime has, in analyzer/hosts/names/names.tsv. corpus/README.md describes it.
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import vm from "node:vm";
import { BROWSERS, openBrowser } from "./browsers.mjs";
import { listNames } from "./names_probe.mjs";
import { SERVERS, openServer } from "./servers.mjs";

/** @typedef {Record<string, string[]>} Names By owner. */

const ANALYZER = path.resolve(import.meta.dirname, "../../analyzer");
const TABLE = path.join(ANALYZER, "hosts/names/names.tsv");
const WIDTH = 100;

/** @type {Record<string, [string, number]>} The profiles that cannot be run here, as MDN's data knows them. */
const DERIVED = { chrome72: ["chrome", 72], safari13: ["safari", 13], safari: ["safari", 26] };

// The language's own globals, and whatever a table of ours is named after.
function findOwners() {
  const owners = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
  for (const layer of ["builtins", "hosts"]) {
    for (const file of fs.readdirSync(path.join(ANALYZER, layer), { recursive: true, encoding: "utf8" })) {
      if (!/\.(cpp|h)$/.test(file)) continue;
      const source = fs.readFileSync(path.join(ANALYZER, layer, file), "utf8");
      for (const match of source.matchAll(/\.name = "([\w./]+)"|"([A-Z][\w.]*)"|(?:INTERFACE|X)\(([A-Z]\w+), [."]/g)) {
        owners.add(match[1] ?? match[2] ?? match[3]);
      }
    }
  }
  // Its names are the machine's, not the runtime's.
  owners.delete("process.env");
  const classes = [...owners].filter((owner) => /^[A-Z]\w*(\.prototype)?$/.test(owner)).map((owner) => owner.split(".")[0]);
  return [...new Set([...owners, ...classes, ...classes.map((name) => `${name}.prototype`)])];
}

/**
 * @param {string} runtime
 * @param {string[]} owners
 * @param {string} scratch
 * @returns {Promise<Names>}
 */
async function record(runtime, owners, scratch) {
  const isBrowser = BROWSERS.includes(runtime);
  const runner = isBrowser ? await openBrowser(runtime) : openServer(runtime, process.argv.includes("--install"));
  /**
   * @param {string} file
   * @param {string} expression
   */
  async function evaluate(file, expression) {
    fs.writeFileSync(path.join(scratch, file), `console.log(JSON.stringify(${expression}));`);
    const { status, lines } = await runner.run(path.join(scratch, file));
    return status === "ok" ? JSON.parse(lines[0]) : undefined;
  }
  try {
    const names = await evaluate("names.cjs", `(${listNames})(${JSON.stringify(owners)}${isBrowser ? "" : ", require, module"})`);
    if (names === undefined) throw new Error(`the probe failed on ${runtime}`);
    const meta = '["dirname", "filename", "main", "resolve", "url"].filter((name) => name in import.meta)';
    return { ...names, "import.meta": (await evaluate("meta.mjs", meta)) ?? [] };
  } finally {
    await runner.close();
  }
}

/**
 * A name of Chrome's or Firefox's, if MDN says that this version has it. Where MDN is silent, if both have it.
 * @param {Names} chrome
 * @param {Names} firefox
 * @param {[string, number]} release
 * @returns {Names}
 */
function derive(chrome, firefox, [browser, version]) {
  const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
  /** @type {Record<string, any>} */
  const sections = { ...api, ...javascript.builtins, performance: api.Performance, document: api.Document };
  /**
   * @param {string} owner
   * @param {string} name
   */
  function has(owner, name) {
    const section = owner === "globalThis" ? { ...sections, ...api.Window } : (sections[owner.split(".")[0]] ?? {});
    const keys = [name, `${name}_static`, `${name.replace(/^on/, "")}_event`];
    const support = keys.map((key) => section[key]?.__compat?.support[browser]).find(Boolean);
    if (support === undefined) return chrome[owner]?.includes(name) && firefox[owner]?.includes(name);
    const number = (/** @type {unknown} */ text) => parseFloat(String(text).replace("≤", ""));
    return [support].flat().some((entry) => !entry.flags && !entry.prefix && !entry.alternative_name &&
      number(entry.version_added) <= version && !(number(entry.version_removed) <= version));
  }
  return Object.fromEntries(Object.keys({ ...chrome, ...firefox }).map((owner) => {
    const candidates = new Set([...(chrome[owner] ?? []), ...(firefox[owner] ?? [])]);
    return [owner, [...candidates].filter((name) => has(owner, name))];
  }));
}

/** @param {Record<string, Names>} recorded By runtime. */
function tabulate(recorded) {
  const columns = Object.values(recorded);
  const rows = [];
  for (const owner of new Set(columns.flatMap(Object.keys))) {
    const all = new Set(columns.flatMap((names) => names[owner] ?? []));
    const names = [...all].filter((name) => /^[a-z$]\S*$/i.test(name) && name !== "loopcastState").sort();
    /** @type {Record<string, string[]>} */
    const byMarks = {};
    for (const name of names) {
      const lines = (byMarks[columns.map((column) => (column[owner]?.includes(name) ? "x" : ".")).join("")] ??= []);
      const fits = lines.length > 0 && lines[lines.length - 1].length + name.length < WIDTH;
      lines.push(fits ? `${lines.pop()} ${name}` : name);
    }
    for (const [marks, lines] of Object.entries(byMarks)) rows.push(...lines.map((line) => `${owner}\t${marks}\t${line}`));
  }
  return [Object.keys(recorded).join(" "), ...rows.sort(), ""].join("\n");
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "loopcast-names-"));
try {
  const owners = findOwners();
  /** @type {Record<string, Names>} */
  const recorded = {};
  for (const runtime of [...SERVERS, ...BROWSERS]) recorded[runtime] = await record(runtime, owners, scratch);
  for (const [name, release] of Object.entries(DERIVED)) recorded[name] = derive(recorded.chrome, recorded.firefox, release);
  fs.writeFileSync(TABLE, tabulate(recorded));
} finally {
  fs.rmSync(scratch, { recursive: true });
}
