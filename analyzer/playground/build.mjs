// usage: node analyzer/playground/build.mjs WASM_FOLDER SITE_FOLDER
// Writes the playground, from the core that `./dev wasm` left in WASM_FOLDER. `./dev playground` calls this.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { loadEngine } from "../npm/engine.mjs";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const STEPPER = path.join(HERE, "../web/page");
const CORPUS = path.join(HERE, "../../corpus");
// Only the command line links the first two, and the licences of the rest ask for no notice beside compiled code.
const NEED_NO_NOTICE = ["cli11.txt", "spdlog.txt", "fmt.txt", "libc++.txt"];
const [wasmFolder, siteFolder] = process.argv.slice(2).map((folder) => path.resolve(folder));

const read = (/** @type {string[]} */ ...parts) => fs.readFileSync(path.join(...parts), "utf8");

/** @type {Map<string, string | Uint8Array>} */
const files = new Map();
/** @type {Set<string>} */
const packages = new Set();

/**
 * Names a file after its contents, so that no cache can mix two versions of the site.
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
function addHashed(name, contents) {
  const hashed = name.replace(".", `-${createHash("sha256").update(contents).digest("hex").slice(0, 8)}.`);
  files.set(hashed, contents);
  return hashed;
}

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const common = { absWorkingDir: HERE, bundle: true, minify: true };
  const { outputFiles, metafile } = await build({ ...common, ...options, write: false, metafile: true });
  for (const [input, { bytesInOutput }] of Object.entries(Object.values(metafile.outputs)[0].inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder && bytesInOutput > 0) packages.add(folder);
  }
  return outputFiles[0].text;
}

/** @param {Uint8Array<ArrayBuffer>} wasm */
async function siteData(wasm) {
  // The core is built for a worker, of which it uses only the address.
  Object.assign(globalThis, { self: { location: { href: "" } } });
  const { default: createCore } = await import(pathToFileURL(path.join(wasmFolder, "core.mjs")).href);
  const [site] = await loadEngine(createCore, await WebAssembly.compile(wasm)).call({ call: "site" });
  const example = (/** @type {{file: string}} */ { file, ...lesson }) => ({
    ...lesson,
    code: read(CORPUS, file).trimEnd(),
    kind: path.extname(file).slice(1),
  });
  return { ...site, gallery: site.gallery.map(example) };
}

function licences() {
  const notice = (/** @type {string} */ name, /** @type {string} */ text) => `==== ${name} ====\n\n${text.trim()}\n`;
  const ofCore = path.join(wasmFolder, "licences");
  const needed = fs.readdirSync(ofCore).filter((file) => !NEED_NO_NOTICE.includes(file));
  return [
    ...[...packages]
      .sort()
      .map((folder) => notice(folder.replace(/.*node_modules\//, ""), read(HERE, folder, "LICENSE"))),
    ...needed.map((file) => notice(path.basename(file, ".txt"), read(ofCore, file))),
  ].join("\n");
}

const wasm = fs.readFileSync(path.join(wasmFolder, "core.wasm"));
const worker = `import createCore from "./core.mjs"; import { serve } from ${JSON.stringify(path.join(HERE, "page/worker.mjs"))}; serve(createCore);`;
const data = {
  ...(await siteData(wasm)),
  wasm: addHashed("core.wasm", wasm),
  worker: addHashed("worker.js", await bundle({ stdin: { contents: worker, resolveDir: wasmFolder } })),
};
/** @type {Record<string, string>} */
const slots = {
  STYLE: await bundle({ entryPoints: ["page/style/all.css"] }),
  // Not a module, since not every host gives .mjs the media type that a module needs.
  SCRIPT: addHashed("page.js", await bundle({ entryPoints: ["page/main.mjs"] })),
  // Without a `<`, nothing in the data can end its element.
  DATA: JSON.stringify(data).replaceAll("<", "\\u003c"),
};
const page = read(HERE, "page/index.html")
  .replace(/<!--(parts\/\w+\.html)-->/g, (_, part) => read(STEPPER, part))
  .replace(/\/\*([A-Z]+)\*\//g, (_, slot) => slots[slot]);
files.set("index.html", page).set("licences.txt", licences());

fs.mkdirSync(siteFolder, { recursive: true });
for (const old of fs.readdirSync(siteFolder)) {
  if (/^\w+-[0-9a-f]{8}\.(js|wasm)$/.test(old)) fs.rmSync(path.join(siteFolder, old));
}
for (const [name, contents] of files) fs.writeFileSync(path.join(siteFolder, name), contents);
