#!/usr/bin/env node
// The command line. The program runs on another thread, and this one does its input and output.

import fs from "node:fs";
import os from "node:os";
import { MessageChannel } from "node:worker_threads";
import { system, withSlashes } from "./system.mjs";
import { startThread } from "./thread.cjs";

const CLOSED_PIPE = 141; // What a shell reports for the native program.

// Code and printed lines are arguments too, and their backslashes must stay.
const words = process.argv.slice(2).map((word, at, all) => {
  const isPath = ["-o", "--output"].includes(all[at - 1]) || word.startsWith("--output=") || fs.existsSync(word);
  return isPath ? withSlashes(word) : word;
});
const environment = { ...process.env };
if (process.platform === "win32") {
  environment.LANG ??= Intl.DateTimeFormat().resolvedOptions().locale;
  environment.TMPDIR = `/${withSlashes(os.tmpdir())}`;
}

// The callback of the write gets the error too.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const { port1: calls, port2: port } = new MessageChannel();
const replied = new Int32Array(new SharedArrayBuffer(4));

calls.on("message", async ({ call: [name, ...args], bytes }) => {
  try {
    calls.postMessage({ result: await system[name](bytes, ...args), bytes: name === "read" ? bytes : undefined });
  } catch (error) {
    const { code = "EIO" } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "EPIPE") process.exit(CLOSED_PIPE);
    calls.postMessage({ error: code });
  }
  Atomics.store(replied, 0, 1);
  Atomics.notify(replied, 0);
});

startThread("cli_thread.mjs", { workerData: { words, environment, port, replied }, transferList: [port] }).on(
  "exit",
  (code) => process.exit(code),
);
