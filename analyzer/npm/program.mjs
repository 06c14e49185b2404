// The WebAssembly program, which `stage` copies into built/.

import fs from "node:fs";

/** @type {import("./engine.mjs").ProgramFactory} */
export const factory = (await import(new URL("built/program.mjs", import.meta.url).href)).default;
export const compiled = new WebAssembly.Module(fs.readFileSync(new URL("built/program.wasm", import.meta.url)));
