// Calls api/api.h inside a WebAssembly program. The playground's worker and the npm package's both use this.

/**
 * @typedef {{HEAPU8: Uint8Array, _make_room: (size: number) => number, _answer_request: () => number,
 *   _reply_size: () => number, callMain: (words: string[]) => number}} Program
 * @typedef {(settings: object) => Promise<Program>} ProgramFactory The default export of what Emscripten wrote.
 * @typedef {{call: string} & Record<string, unknown>} Request
 */

// A program's memory never shrinks, so one that has grown past this is replaced.
const MOST_IDLE_BYTES = 128 << 20;

const EXHAUSTED = {
  en: "the analysis ran out of memory or stack, which is a limit of WebAssembly; the native program has more of both",
  zh: "分析时内存或调用栈用完了，这是 WebAssembly 的限制；原生程序的上限更高",
};

export class EngineError extends Error {
  /**
   * @param {"usage" | "limit"} code
   * @param {string} message
   * @param {unknown} [cause]
   */
  constructor(code, message, cause) {
    super(message, { cause });
    this.code = code;
  }

  /**
   * For what a program threw. A trap or an abort leaves its memory in no known state, so it cannot be used again.
   * @param {unknown} thrown
   * @param {unknown} language
   */
  static exhausted(thrown, language) {
    return new EngineError("limit", EXHAUSTED[language === "zh" ? "zh" : "en"], thrown);
  }
}

/**
 * @param {ProgramFactory} factory
 * @param {WebAssembly.Module} module
 * @param {object} [settings] More of Emscripten's.
 * @returns {Promise<Program>}
 */
export function startProgram(factory, module, settings) {
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => object} */
    const instantiateWasm = (imports, receive) => {
      // Emscripten would wait for ever for an instance that could not be made.
      WebAssembly.instantiate(module, imports).then(receive, reject);
      return {};
    };
    factory({ instantiateWasm, printErr() {}, ...settings }).then(resolve, reject);
  });
}

/**
 * @param {ProgramFactory} factory
 * @param {WebAssembly.Module} module
 */
export function loadEngine(factory, module) {
  /** @type {Promise<Program> | undefined} */
  let started = startProgram(factory, module);

  /**
   * Gives the objects of the reply, or throws an EngineError.
   * @param {Request} request
   * @returns {Promise<any[]>}
   */
  async function call(request) {
    const bytes = new TextEncoder().encode(JSON.stringify(request, wellFormed));
    const current = (started ??= startProgram(factory, module));
    let reply;
    try {
      const program = await current;
      if (started !== current) return call(request);
      reply = exchange(program, bytes);
      if (program.HEAPU8.length > MOST_IDLE_BYTES) started = undefined;
    } catch (thrown) {
      started = undefined;
      throw EngineError.exhausted(thrown, request.lang);
    }
    const results = reply.split("\n").filter(Boolean).map((line) => JSON.parse(line));
    if (typeof results[0]?.error === "string") throw new EngineError("usage", results[0].error);
    return results;
  }
  return { call };
}

/**
 * @param {Program} program
 * @param {Uint8Array} request
 */
function exchange(program, request) {
  // Each call may grow the memory, which replaces HEAPU8.
  const room = program._make_room(request.length);
  program.HEAPU8.set(request, room);
  const reply = program._answer_request();
  return new TextDecoder().decode(program.HEAPU8.subarray(reply, reply + program._reply_size()));
}

/**
 * Half of a surrogate pair becomes U+FFFD, as it would in a saved file.
 * @param {string} _name
 * @param {unknown} value
 */
function wellFormed(_name, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}
