// Runs snippets on Node, Deno and Bun.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { LIMITS, TIMED_OUT } from "./recording.mjs";

/**
 * The conda-forge packages of each runtime. Those builds link libuv dynamically, and libuv 1.45 moved the timer
 * phase, so Node 16 to 20 are pinned to the side of that change that their official builds are on.
 * @type {Record<string, string[]>}
 */
const PACKAGES = {
  node8: ["nodejs=8.10.0"],
  node10: ["nodejs=10.16.3"],
  node11: ["nodejs=11.9.0"],
  node12: ["nodejs=12.13.0"],
  node14: ["nodejs=14.20.1"],
  node16: ["nodejs=16.20.2", "libuv=1.44.2"],
  node18: ["nodejs=18.16.1", "libuv=1.44.2"],
  node20: ["nodejs=20.9.0", "libuv=1.46"],
  node22: ["nodejs=22.22.3"],
  node24: ["nodejs=24.16.0"],
  node26: ["nodejs=26.10.0"],
  deno: ["deno"],
  bun: ["bun"],
};

export const SERVERS = Object.keys(PACKAGES);

/** The Node that runs this script. */
export const INSTALLED = "installed";

// Node's exit codes for an uncaught error, and for one thrown by the handler of uncaught errors.
const CRASH_CODES = [1, 6, 7];

const home = path.resolve(process.env.LOOPCAST_RUNTIMES ?? path.join(os.homedir(), ".cache/loopcast/runtimes"));

/**
 * @param {string} runtime
 * @param {string} link
 */
function install(runtime, link) {
  const prefix = path.join(home, runtime);
  console.error(`installing ${runtime} in ${prefix}`);
  execFileSync("micromamba", ["create", "-q", "-y", "-p", prefix, "-c", "conda-forge", ...PACKAGES[runtime]], {
    stdio: ["ignore", 2, 2],
  });
  fs.mkdirSync(path.dirname(link), { recursive: true });
  fs.rmSync(link, { force: true });
  fs.symlinkSync(path.join(prefix, "bin", runtime.replace(/\d+$/, "")), link);
}

/**
 * @param {string[]} command
 * @param {string} snippet
 * @param {string} scratch
 * @returns {import("./recording.mjs").Result}
 */
function runOnce(command, snippet, scratch) {
  // Files rather than pipes: setting up a pipe slows the first console.log, which decides some races.
  const outputs = ["stdout", "stderr"].map((name) => path.join(scratch, name));
  const descriptors = outputs.map((file) => fs.openSync(file, "w"));
  const { status } = spawnSync("prlimit", [`--fsize=${LIMITS.characters}`, ...command, path.basename(snippet)], {
    cwd: path.dirname(snippet),
    env: { PATH: process.env.PATH, TZ: "UTC", NO_COLOR: "1", DENO_DIR: os.devNull, DENO_NO_UPDATE_CHECK: "1" },
    stdio: ["ignore", ...descriptors],
    timeout: LIMITS.milliseconds,
    killSignal: "SIGKILL",
  });
  for (const descriptor of descriptors) fs.closeSync(descriptor);

  const [stdout, stderr] = outputs.map((file) => fs.readFileSync(file));
  if (status === null || stdout.length >= LIMITS.characters) return TIMED_OUT;
  const lines = stdout.length > 0 ? stdout.toString().replace(/\n$/, "").split("\n") : [];
  if (status === 0) return { status: "ok", lines };
  return { status: CRASH_CODES.includes(status) && stderr.length > 0 ? "uncaught" : "exit-code", lines };
}

/**
 * @param {string} runtime
 * @param {boolean} mayInstall
 * @returns {import("./recording.mjs").Runner}
 */
export function openServer(runtime, mayInstall) {
  const program = runtime === INSTALLED ? process.execPath : path.join(home, "bin", runtime);
  if (!fs.existsSync(program)) {
    if (!mayInstall) throw new Error(`${program} is missing: add --install, or set LOOPCAST_RUNTIMES`);
    install(runtime, program);
  }
  const command = runtime === "deno" ? [program, "run", "--allow-read"] : [program];
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "loopcast-record-"));
  return {
    run: async (snippet) => runOnce(command, snippet, scratch),
    close: async () => fs.rmSync(scratch, { recursive: true }),
  };
}
