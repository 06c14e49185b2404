// usage: speed.mjs PROGRAM [SECTION | FILE]...
//
// Times loopcast beside real runtimes, and prints the tables of docs/performance.md. FILEs replace the long programs.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { commands, folder, long, puzzles } from "./commands.mjs";
import { editor } from "./editor.mjs";
import { printTargets } from "./measure.mjs";
import { scaling, shapes } from "./scaling.mjs";

/** @type {Record<string, (program: string, files: string[]) => void | Promise<void>>} */
const SECTIONS = { puzzles, commands, long, editor, folder, scaling, shapes };

const [program, ...words] = process.argv.slice(2);
const files = words.filter((word) => !Object.hasOwn(SECTIONS, word));
const missing = files.find((file) => !fs.existsSync(file));
if (!program || missing) {
  if (missing) console.error(`bench: '${missing}' is neither a section nor a file`);
  console.error(`usage: ./dev bench [${Object.keys(SECTIONS).join(" | ")} | FILE]...`);
  process.exit(2);
}

/** @type {(command: string, flag: string) => string} */
const versionOf = (command, flag) =>
  /\d[\d.-]+/.exec(spawnSync(command, [flag], { encoding: "utf8" }).stdout ?? "")?.[0] ?? "is missing";
console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, load ${os.loadavg()[0].toFixed(1)}.`);
console.log(`Node ${versionOf("node", "-v")}, Bun ${versionOf("bun", "-v")}, QuickJS ${versionOf("qjs", "-h")}.`);

for (const [name, section] of Object.entries(SECTIONS)) {
  const isWanted = words.length === 0 ? name !== "shapes" : words.includes(name) || (name === "long" && files.length > 0);
  if (isWanted) await section(path.resolve(program), files.map((file) => path.resolve(file)));
}
printTargets();
