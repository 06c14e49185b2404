/**
 * Runs on the runtime under test, and lists the names that each owner has there. It is sent as text, so it uses no
 * outer name and no syntax that Node 8 lacks.
 * @param {string[]} owners Paths as users write them: "Promise", "Array.prototype", "fs.promises".
 * @param {any} require Undefined in a browser.
 * @param {any} module Likewise.
 */
export function listNames(owners, require, module) {
  const root = Function("return this")();
  const parentOf = Object.getPrototypeOf;
  const evaluate = (/** @type {string} */ code) => Function("require", `return ${code}`)(require);

  /** @param {() => any} compute */
  function attempt(compute) {
    try {
      return compute();
    } catch (error) {
      return void error;
    }
  }

  /** @type {Record<string, string>} Instances of the classes that no global names. */
  const instances = {
    AsyncFunction: "async () => {}",
    AsyncGenerator: "(async function* () {}).prototype",
    AsyncGeneratorFunction: "async function* () {}",
    AsyncIterator: "Object.getPrototypeOf((async function* () {}).prototype)",
    Generator: "(function* () {}).prototype",
    GeneratorFunction: "function* () {}",
    Immediate: "require('timers').setImmediate(() => {})",
    Iterator: "Object.getPrototypeOf([].keys())",
    Timeout: "require('timers').setTimeout(() => {})",
    TypedArray: "Int8Array.prototype",
  };
  const exporters = ["events", "module", "assert", "stream", "net", "http", "fs", "child_process", "worker_threads", "perf_hooks"];

  /** @param {string} name */
  function findFirst(name) {
    if (name in instances) {
      const prototype = parentOf(evaluate(instances[name]));
      return prototype.constructor.prototype === prototype ? prototype.constructor : { prototype };
    }
    if (name === "globalThis") return root;
    if (require === undefined) return root[name];
    const found = { require, module }[name] || (libraries.includes(name) ? require(name) : root[name]);
    return found || exporters.map((exporter) => attempt(() => require(exporter)[name])).find(Boolean);
  }

  /** @type {string[]} */
  const libraries = require === undefined ? [] : require("module").builtinModules;
  /** @type {Map<string, object>} */
  const objects = new Map();
  for (const owner of owners) {
    const [first, ...rest] = owner.split(".");
    const object = attempt(() => rest.reduce((holder, key) => holder[key], findFirst(first)));
    if (object === Object(object)) objects.set(owner, object);
  }

  // An owner also lists what it inherits, up to the first prototype that has a list of its own.
  const listed = new Set(objects.values());
  const bases = ["Object", "Function", "EventEmitter", "EventTarget"].map((name) => objects.get(`${name}.prototype`));
  /** @type {Record<string, string[]>} */
  const names = {};
  for (const [owner, object] of objects) {
    const isClass = owner.endsWith(".prototype") || typeof object === "function";
    names[owner] = Object.getOwnPropertyNames(object);
    for (let parent = parentOf(object); parent !== null && !bases.includes(parent); parent = parentOf(parent)) {
      if (isClass && listed.has(parent)) break;
      names[owner].push(...Object.getOwnPropertyNames(parent).filter((name) => name !== "constructor"));
    }
  }

  if (require !== undefined) {
    // Deno and Bun copy the emitter's methods to `process`, and older Nodes make `exitCode` when it is first set.
    names.process = names.process.filter((name) => !names["EventEmitter.prototype"].includes(name)).concat("exitCode");
  }

  const bare = libraries.map((name) => name.replace(/^node:/, "")).concat("test", "sqlite", "sea");
  const specifiers = bare.concat(bare.map((name) => `node:${name}`)).filter((name) => !/(v8|internal|node-inspect)\//.test(name));
  const isBuiltin = (libraries.length > 0 && require("module").isBuiltin) || require;
  names["require()"] = specifiers.filter((name) => attempt(() => isBuiltin(name)));
  return names;
}
