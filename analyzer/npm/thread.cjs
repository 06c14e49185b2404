const path = require("node:path");
const { Worker } = require("node:worker_threads");

// Node's own stack is under 1 MB. With this one, deep recursion in a snippet ends as it does in the native program.
const STACK_MEGABYTES = 64;

/**
 * Starts one of the package's modules on a thread that WebAssembly may block.
 * @param {string} name
 * @param {import("node:worker_threads").WorkerOptions} [options]
 */
exports.startThread = (name, options) =>
  new Worker(path.join(__dirname, name), {
    // The caller's flags, such as --import or --input-type, are not meant for it.
    execArgv: [],
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    ...options,
  });
