import { loadEngine } from "../../npm/engine.mjs";

/**
 * The first message is the compiled core, and each later one a request. Every message gets one reply.
 * @param {import("../../npm/engine.mjs").ProgramFactory} createCore
 */
export function serve(createCore) {
  /** @type {ReturnType<typeof loadEngine> | undefined} */
  let engine;
  self.onmessage = async ({ data }) => {
    try {
      // A first call shows whether the core starts, and spares the first real one some of the warming up.
      const request = engine ? data : { call: "forecast", code: "console.log(1)" };
      engine ??= loadEngine(createCore, data);
      self.postMessage({ results: await engine.call(request) });
    } catch (error) {
      self.postMessage({ error: /** @type {Error} */ (error).message });
    }
  };
}
