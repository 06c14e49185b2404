// Writes a snippet that logs generated values, to compare loopcast's formatting with a real Node's.
// usage: node console_values.mjs SEED COUNT

let state = Number(process.argv[2] ?? 1);

/** @param {number} limit */
function below(limit) {
  state = (Math.imul(state, 1103515245) + 12345) >>> 0;
  return (state >>> 8) % limit;
}

/**
 * @template T
 * @param {T[]} choices
 */
const pick = (choices) => choices[below(choices.length)];

/**
 * @param {number} count
 * @param {() => string} make
 */
const list = (count, make) => Array.from({ length: count }, make).join(", ");

const PRELUDE = `class Point { constructor(x) { this.x = x; } }
class Tagged { get [Symbol.toStringTag]() { return "Tag"; } }
class List extends Array {}
class Table extends Map {}
class QueueError extends Error {}
class Failure extends TypeError {}
const add = Object.assign;
const framed = (error) => { error.stack = error + "\\n    at run (main.js:1:1)"; return error; };
const bare = (error) => { error.stack = String(error); return error; };
const rejected = (reason) => { const promise = Promise.reject(reason); promise.catch(() => {}); return promise; };
const cyclic = (outer, inner) => { outer.inner = inner; inner.outer = outer; return outer; };`;

const WORDS = ["", "a", "id", "tick", "timer fired", "it's", 'a "b"', "'\"", "中文", "é", "\n", "\t", "\\", "\v", "x".repeat(24)];
const KEYS = ["a", "b", "name", "value", "longerPropertyName", "_x", "$", "0", "7", "'a-b'", "[Symbol('s')]"];
const LEAVES = [
  "null", "undefined", "true", "-0", "NaN", "1e21", "Symbol('s')", "Symbol()", "() => {}", "function run() {}",
  "async function load() {}", "function* items() {}", "Point", "List", "class {}", "Math.max", "/a\\/b/gi", "new Date(0)",
  "new Date(NaN)", "new Number(1)", "new String('ab')", "new Boolean(false)", "Object(Symbol('s'))", "new Tagged()",
  "new WeakSet()", "new Promise(() => {})", "(function* () {})()", "[].keys()", "new Uint8Array(9)",
  "new Float64Array([0.5, -0])", "new ArrayBuffer(2)", "Buffer.from('tick')", "new Array(3)", "Object.create(null)", "{}", "[]",
  "new Map()", "framed(new Error('lost'))", "bare(new RangeError('far'))", "framed(new QueueError('full'))", "bare(new Failure())",
];

const text = () => JSON.stringify(Array.from({ length: pick([1, 1, 1, 2, 9]) }, () => pick(WORDS)).join(" "));
const number = () => String(pick([below(10), below(1000), -below(100000), below(1000) / 8]));

/**
 * @param {number} depth
 * @returns {string}
 */
function value(depth) {
  if (depth === 0 || below(5) === 0) return pick([number, text, () => pick(LEAVES)])();
  const inner = () => value(below(depth));
  const items = () => list(pick([1, 2, 3, 4, 7]), inner);
  const record = () => `{ ${list(pick([1, 1, 2, 3, 6]), () => `${pick(KEYS)}: ${inner()}`)} }`;
  const pairs = () => list(1 + below(3), () => `[${inner()}, ${inner()}]`);
  return pick([
    record, record, record,
    () => `[${items()}]`,
    () => `[${items()}]`,
    () => `[${list(pick([7, 8, 12, 27]), pick([number, text]))}]`,
    () => `Array.from({ length: ${pick([16, 50, 100, 101, 130])} }, (_, i) => ${pick(["i", "i ** 3", "'n' + i", "[i]"])})`,
    () => `[${inner()}, , , ${inner()}]`,
    () => `List.of(${items()})`,
    () => `new Point(${inner()})`,
    () => `new ${pick(["Map", "Table"])}([${pairs()}])${pick(["", "", ".entries()", ".keys()"])}`,
    () => `new Set([${items()}])${pick(["", "", ".values()"])}`,
    () => `${pick(["Promise.resolve", "rejected"])}([${inner()}])`,
    () => `add(${pick(["Object.create(null)", "function run() {}", "framed(new Error('lost'))", "new Set([1])"])}, { k: ${inner()} })`,
    () => `add([${items()}], { extra: ${inner()} })`,
    () => `cyclic(${record()}, ${record()})`,
    () => `{ get a() { return 1; }, set b(_) {}, get c() { return 1; }, set c(_) {}, d: ${inner()} }`,
    () => `(function () { return arguments; })(${inner()})`,
    () => `new Proxy(${record()}, {})`,
  ])();
}

console.log(PRELUDE);
for (let count = Number(process.argv[3] ?? 40); count > 0; count--) {
  const lead = pick(["", "", "", "'label', ", "1, 'two', ", "'%O and %%', "]);
  console.log(`console.log(${lead}${value(1 + below(5))});`);
}
