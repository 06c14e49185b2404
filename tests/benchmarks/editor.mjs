// usage: node editor.mjs PROGRAM [EDITS]
// Measures `loopcast lsp`: the time from an edit to fresh hints, and its memory over EDITS edits (10,000).
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";

/** @typedef {{ label: string, tooltip?: string }} Hint */

const URI = "untitled:puzzle.js";
const TOGGLED_LINE = 'console.log("first");';
const FLAT_GROWTH = 1.1;

class Editor {
  #unread = Buffer.alloc(0);
  #lastId = 0;
  /** @type {(result: any) => void} */
  #resolve = () => {};
  #edits = 0;
  #calls = 0;

  /** @param {string} program */
  constructor(program) {
    this.server = spawn(program, ["lsp"], { stdio: ["pipe", "pipe", "inherit"] });
    this.server.stdout.on("data", (chunk) => this.#receive(chunk));
    this.server.on("exit", (code, signal) => assert.equal(code, 0, `the server ended with ${signal ?? code}`));
  }

  /** @param {Buffer} chunk */
  #receive(chunk) {
    this.#unread = Buffer.concat([this.#unread, chunk]);
    for (let header; (header = /^Content-Length: (\d+)\r\n\r\n/.exec(this.#unread.toString("latin1", 0, 40))); ) {
      const end = header[0].length + Number(header[1]);
      if (this.#unread.length < end) return;
      const message = JSON.parse(this.#unread.toString("utf8", header[0].length, end));
      this.#unread = this.#unread.subarray(end);
      if (message.id === this.#lastId) this.#resolve(message.result);
    }
  }

  /** @param {object} message */
  #send(message) {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    this.server.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  /** @type {(method: string, params: object) => Promise<any>} */
  #ask = (method, params) =>
    new Promise((resolve) => {
      this.#resolve = resolve;
      this.#send({ id: ++this.#lastId, method, params });
    });

  /** @param {string} text */
  async open(text) {
    this.#calls = text.split("console.log").length - 1;
    await this.#ask("initialize", { capabilities: {} });
    const textDocument = { uri: URI, languageId: "javascript", version: 0, text };
    this.#send({ method: "textDocument/didOpen", params: { textDocument } });
  }

  /** Adds or removes a first printed line, which changes every hint. Gives the milliseconds until they are back. */
  async edit() {
    const adds = ++this.#edits % 2 === 1;
    const start = { line: 0, character: 0 };
    const range = { start, end: { line: 0, character: adds ? 0 : TOGGLED_LINE.length } };
    const textDocument = { uri: URI, version: this.#edits };
    const began = performance.now();
    const contentChanges = [{ range, text: adds ? TOGGLED_LINE : "" }];
    this.#send({ method: "textDocument/didChange", params: { textDocument, contentChanges } });
    /** @type {Hint[]} */
    let hints;
    do {
      const everything = { start, end: { line: 1e6, character: 0 } };
      hints = await this.#ask("textDocument/inlayHint", { textDocument, range: everything });
    } while (hints.some((hint) => hint.tooltip));
    const took = performance.now() - began;
    assert.equal(hints.length, this.#calls + Number(adds));
    return took;
  }

  residentKilobytes() {
    return Number(/VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${this.server.pid}/status`, "utf8"))?.[1]);
  }
}

/** @param {number} lines */
function puzzle(lines) {
  /** @param {number} n */
  const tenLines = (n) => `
async function task${n}() {
  console.log("start ${n}");
  await Promise.resolve();
  console.log("resumed ${n}");
}
setTimeout(() => console.log("timer ${n}"), 0);
task${n}();
Promise.resolve()
  .then(() => console.log("then ${n}"))
  .finally(() => {});`;
  return Array.from({ length: lines / 10 }, (_, n) => tenLines(n)).join("");
}

/** @type {(what: string, isMet: boolean) => void} */
function report(what, isMet) {
  console.log(`${isMet ? "met   " : "MISSED"}  ${what}`);
  if (!isMet) process.exitCode = 1;
}

/** @type {(program: string, lines: number, edits: number, targetMs: number) => Promise<void>} */
async function measureLatency(program, lines, edits, targetMs) {
  const editor = new Editor(program);
  await editor.open(puzzle(lines));
  const times = [];
  while (times.length < edits) times.push(await editor.edit());
  editor.server.stdin.end();
  times.sort((one, other) => one - other);
  const [median, slow] = [times[edits >> 1], times[Math.floor(edits * 0.95)]];
  report(`${lines} lines: median ${median.toFixed(2)} ms, p95 ${slow.toFixed(2)} ms (target ${targetMs} ms)`, median < targetMs);
}

/** @type {(program: string, edits: number) => Promise<void>} */
async function measureMemory(program, edits) {
  const editor = new Editor(program);
  await editor.open(puzzle(50));
  const warmUp = Math.ceil(edits / 10);
  let early = 0;
  for (let edit = 1; edit <= edits; edit++) {
    await editor.edit();
    // A pause lets the diagnostics run too.
    if (edit % 100 === 50) await new Promise((resolve) => setTimeout(resolve, 100));
    if (edit === warmUp) early = editor.residentKilobytes();
  }
  const late = editor.residentKilobytes();
  editor.server.stdin.end();
  report(`memory: ${early} kB after ${warmUp} edits, ${late} kB after ${edits}`, late < early * FLAT_GROWTH);
}

const [program, count = "10000"] = process.argv.slice(2);
const edits = Number(count);
if (!program || !Number.isInteger(edits) || edits < 1) {
  console.error("usage: node editor.mjs PROGRAM [EDITS]");
  process.exit(2);
}
await measureLatency(program, 50, Math.ceil(edits / 10), 5);
await measureLatency(program, 2000, Math.ceil(edits / 100), 100);
await measureMemory(program, edits);
