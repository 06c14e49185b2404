// Runs the program's main() for cli.mjs, and blocks while that answers a call.

import { receiveMessageOnPort, workerData } from "node:worker_threads";
import { EngineError, startProgram } from "./engine.mjs";
import { compiled, factory } from "./program.mjs";

const INCOMPLETE = 3;

/** @type {{words: string[], environment: Record<string, string>, port: import("node:worker_threads").MessagePort, replied: Int32Array}} */
const { words, environment, port, replied } = workerData;

/**
 * @param {unknown[]} call The name of a function in system.mjs, and its arguments.
 * @param {Uint8Array} bytes
 */
function system(call, bytes) {
  Atomics.store(replied, 0, 0);
  // Posting the view itself would copy the program's whole memory.
  port.postMessage({ call, bytes: bytes.slice() });
  while (Atomics.load(replied, 0) === 0) Atomics.wait(replied, 0, 0);
  const reply = receiveMessageOnPort(port)?.message;
  if (reply.bytes) bytes.set(reply.bytes);
  return reply;
}

try {
  // Emscripten takes each character of a variable for one byte.
  const variables = Object.entries(environment).map(([name, text]) => [name, Buffer.from(text).toString("latin1")]);
  const preRun = [(/** @type {{ENV: object}} */ { ENV }) => Object.assign(ENV, Object.fromEntries(variables))];
  const program = await startProgram(factory, compiled, { system, preRun });
  process.exit(program.callMain(words));
} catch (thrown) {
  const language = (environment.LC_ALL || environment.LC_MESSAGES || environment.LANG)?.slice(0, 2);
  const message = `loopcast: ${EngineError.exhausted(thrown, language).message} [limit]\n`;
  system(["write", 2], new TextEncoder().encode(message));
  process.exit(INCOMPLETE);
}
