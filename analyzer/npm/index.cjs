// The API, whose types are in index.d.ts. Calls take turns on one thread, which keeps no process alive while idle.

const { once } = require("node:events");
const { startThread } = require("./thread.cjs");

/** @typedef {{signal?: AbortSignal} & Record<string, unknown>} Options */

class LoopcastError extends Error {
  /**
   * @param {"usage" | "limit"} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "LoopcastError";
    this.code = code;
  }
}

/** @type {import("node:worker_threads").Worker | undefined} */
let thread;
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * @param {object} request
 * @param {AbortSignal} [signal]
 */
async function exchange(request, signal) {
  signal?.throwIfAborted();
  const asked = (thread ??= startThread("api_thread.mjs"));
  try {
    asked.ref();
    asked.postMessage(request);
    return (await once(asked, "message", { signal }))[0];
  } catch (error) {
    thread = undefined;
    void asked.terminate();
    throw error;
  } finally {
    asked.unref();
  }
}

/**
 * For JSON.stringify, which would drop or change what JSON cannot hold.
 * @param {string} name
 * @param {unknown} value
 */
function onlyJson(name, value) {
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  const fits = kind === "Number" ? Number.isFinite(value) : /^(String|Boolean|Null|Undefined|Array|Object)$/.test(kind);
  if (!fits) throw new LoopcastError("usage", `\`${name}\` cannot be ${kind === "Number" ? value : `a ${kind}`}`);
  return value;
}

/**
 * @param {string} call
 * @param {object} operands
 * @param {Options} [options]
 * @returns {Promise<any[]>}
 */
async function ask(call, operands, options) {
  const { signal: given, ...members } = options ?? {};
  const signal = given ?? undefined;
  if (signal && !(signal instanceof AbortSignal)) throw new LoopcastError("usage", "`signal` is not an AbortSignal");
  signal?.throwIfAborted();
  // A copy, since the call may have to wait for its turn.
  const request = JSON.parse(JSON.stringify({ ...members, ...operands, call }, onlyJson));
  const turn = lastTurn.then(() => exchange(request, signal));
  lastTurn = turn.catch(() => {});
  const { results, code, message } = await new Promise((resolve, reject) => {
    const stop = () => reject(signal?.reason);
    signal?.addEventListener("abort", stop);
    turn.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
  if (!results) throw new LoopcastError(code, message);
  return results;
}

/** @type {(call: string) => (code: string, options?: Options) => Promise<any[]>} */
const aboutCode = (call) => (code, options) => ask(call, { code }, options);

exports.LoopcastError = LoopcastError;
exports.predict = aboutCode("predict");
exports.explain = aboutCode("explain");
exports.compare = aboutCode("compare");
exports.lower = aboutCode("lower");
exports.check = aboutCode("check");
exports.witness = aboutCode("witness");
/** @type {(code: string, first: string, second: string, options?: Options) => Promise<any[]>} */
exports.why = (code, first, second, options) => ask("why", { code, first, second }, options);
/** @type {(options?: Options) => Promise<any[]>} */
exports.generate = (options) => ask("generate", {}, options);
/** @type {(options?: Options) => Promise<any[]>} */
exports.runtimes = (options) => ask("runtimes", {}, options);
