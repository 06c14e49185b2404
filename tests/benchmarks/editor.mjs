// The section on `loopcast lsp`: the time from an edit to fresh hints, and its memory over many edits.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";
import { memory, noteTarget, printHead, printRow, time, times } from "./measure.mjs";
import { puzzle } from "./shapes.mjs";

/** @typedef {{ label: string, tooltip?: string }} Hint */

const URI = "untitled:puzzle.js";
const TOGGLED_LINE = 'console.log("added");';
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

  residentMegabytes() {
    return Number(/VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${this.server.pid}/status`, "utf8"))?.[1]) / 1024;
  }
}

/**
 * The memory is measured after a tenth of the edits, and after all.
 * @type {(program: string, lines: number, edits: number) => Promise<{ ms: number, growth: number }>}
 */
async function measureEdits(program, lines, edits) {
  const client = new Editor(program);
  await client.open(puzzle(lines));
  const took = [];
  let early = 0;
  for (let edit = 1; edit <= edits; edit++) {
    took.push(await client.edit());
    // A pause lets the diagnostics run too.
    if (edit % 500 === 50) await new Promise((resolve) => setTimeout(resolve, 100));
    if (edit === edits / 10) early = client.residentMegabytes();
  }
  const mb = client.residentMegabytes();
  client.server.stdin.end();
  took.sort((one, other) => one - other);
  const [ms, slow] = [took[edits >> 1], took[Math.floor(edits * 0.95)]];
  printRow(`${lines.toLocaleString("en")} lines`, edits.toLocaleString("en"), time({ ms }), time({ ms: slow }), memory({ mb }));
  return { ms, growth: mb / early };
}

/** @param {string} program */
export async function editor(program) {
  printHead("From an edit to fresh hints", "Edits", "Median", "95th percentile", "Memory");
  const small = await measureEdits(program, 50, 10_000);
  const large = await measureEdits(program, 2000, 50);
  await measureEdits(program, 20_000, 10);
  noteTarget("Hints for 50 lines: under 5 ms", small.ms, time(small), small.ms < 5);
  noteTarget("Hints for 2,000 lines: under 100 ms", large.ms, time(large), large.ms < 100);
  noteTarget("The server's memory from 1,000 to 10,000 edits: flat", small.growth, times(small.growth), small.growth < FLAT_GROWTH);
}
