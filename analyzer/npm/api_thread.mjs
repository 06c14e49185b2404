// Answers the requests of index.cjs.

import { parentPort } from "node:worker_threads";
import { loadEngine } from "./engine.mjs";
import { compiled, factory } from "./program.mjs";

const engine = loadEngine(factory, compiled);

parentPort?.on("message", (request) =>
  engine.call(request).then(
    (results) => parentPort?.postMessage({ results }),
    ({ code, message }) => parentPort?.postMessage({ code, message }),
  ),
);
