// Puts requests to the core, one at a time, in a worker. One that is no longer wanted costs that worker its life.

// A puzzle is answered within this time, and to wait for it is cheaper than to start another worker.
const GRACE_MS = 40;
// WebAssembly memory never shrinks, so a worker that has been this busy is let go.
const LONG_JOB_MS = 1000;

/** The core or its worker could not be loaded, so no request can be answered. */
export class StartError extends Error {}

/**
 * @param {Worker} worker
 * @param {unknown} message
 * @returns {Promise<{results: any[], error?: string}>} Rejects if the worker itself fails.
 */
function exchange(worker, message) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? ""));
    };
    worker.postMessage(message);
  });
}

export class Analyst {
  #files;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #core;
  /** @type {Promise<Worker>[]} The one at work, then a spare. */
  #workers = [];
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();

  /** @param {{worker: string, wasm: string}} files */
  constructor(files) {
    this.#files = files;
    this.#keepWorkers(1);
  }

  /**
   * @param {object} request
   * @param {AbortSignal} signal Once it is aborted, the promise can only reject.
   * @returns {Promise<any[]>}
   */
  async ask(request, signal) {
    const turn = this.#lastTurn.then(() => this.#serve(request, signal));
    this.#lastTurn = turn.catch(() => {});
    const results = await turn;
    signal.throwIfAborted();
    return results;
  }

  /**
   * @param {object} request
   * @param {AbortSignal} signal
   */
  async #serve(request, signal) {
    signal.throwIfAborted();
    this.#keepWorkers(1);
    const worker = await this.#workers[0].catch((error) => {
      this.#workers.shift();
      throw new StartError(error.message);
    });
    signal.throwIfAborted();

    const start = performance.now();
    const elapsed = () => performance.now() - start;
    let isReusable = false;
    let giveUp = () => {};
    /** @type {Promise<never>} */
    const abandoned = new Promise((_, reject) => {
      giveUp = () => setTimeout(() => reject(signal.reason), GRACE_MS - elapsed());
    });
    signal.addEventListener("abort", giveUp);
    try {
      const { results, error } = await Promise.race([exchange(worker, request), abandoned]);
      if (error !== undefined) throw new Error(error);
      isReusable = elapsed() < LONG_JOB_MS;
      return results;
    } finally {
      signal.removeEventListener("abort", giveUp);
      if (!isReusable) {
        worker.terminate();
        this.#workers.shift();
      }
      this.#keepWorkers(2);
    }
  }

  /** @param {number} count */
  #keepWorkers(count) {
    while (this.#workers.length < count) {
      const worker = this.#startWorker();
      worker.catch(() => {}); // It is reported when the worker's turn comes.
      this.#workers.push(worker);
    }
  }

  async #startWorker() {
    const worker = new Worker(this.#files.worker);
    // A script that fails to load says so at once, which may be before the core is compiled.
    const failure = new Promise((_, reject) => (worker.onerror = () => reject(new Error(this.#files.worker))));
    try {
      this.#core ??= this.#compile();
      const { error } = await exchange(worker, await Promise.race([this.#core, failure]));
      if (error !== undefined) throw new Error(error);
      return worker;
    } catch (error) {
      this.#core = undefined;
      worker.terminate();
      throw error;
    }
  }

  // Not compileStreaming, which depends on the host knowing the media type of .wasm.
  async #compile() {
    const response = await fetch(this.#files.wasm);
    if (!response.ok) throw new Error(`${this.#files.wasm}: ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
  }
}
