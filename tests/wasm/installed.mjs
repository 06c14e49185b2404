// The npm package, installed from its tarball in an empty folder. `./dev test-wasm` names it in LOOPCAST_TARBALL.

import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { run, scratchFolder } from "../outputs/program.mjs";

export const PROJECT = scratchFolder();
fs.writeFileSync(path.join(PROJECT, "package.json"), "{}");
const installing = run("npm", ["install", "--offline", "--no-audit", process.env.LOOPCAST_TARBALL], { cwd: PROJECT });
assert.equal(installing.status, 0, installing.stderr);

export const COMMAND = path.join(PROJECT, "node_modules/.bin/loopcast");
export const loopcast = createRequire(path.join(PROJECT, "main.js"))("loopcast");
