// Programs that grow with one number, for the benchmarks. Each prints "first" and then "last", for `why` to ask about.

/** @typedef {{ make: (count: number) => string, runtime?: string, extension?: string }} Shape */

/** @type {(count: number, line: (index: number) => string, separator?: string) => string} */
const repeat = (count, line, separator = "\n") => Array.from({ length: count }, (_, i) => line(i)).join(separator);

/** @type {(body: string) => string} */
const framed = (body) => `console.log("first");\nPromise.resolve().then(() => console.log("last"));\n${body}\n`;

/** @type {(line: (index: number) => string, separator?: string) => Shape} */
const lines = (line, separator) => ({ make: (count) => framed(repeat(count, line, separator)) });

/** `N` in the code is the count. @type {(code: string, runtime?: string) => Shape} */
const program = (code, runtime) => ({ make: (count) => framed(`const N = ${count};\n${code}`), runtime });

/** @type {(statement: string, runtime?: string) => Shape} */
const loop = (statement, runtime) => program(`for (let i = 0; i < N; i++) ${statement}`, runtime);

/** @type {(index: number) => string} */
const tenLines = (n) => `async function task${n}() {
  console.log("start ${n}");
  await Promise.resolve();
  console.log("resumed ${n}");
}
setTimeout(() => console.log("timer ${n}"), 0);
task${n}();
Promise.resolve()
  .then(() => console.log("then ${n}"))
  .finally(() => {});`;

/** A puzzle of so many lines. @type {(count: number) => string} */
export const puzzle = (count) => framed(repeat(count / 10, tenLines));

/** A puzzle with its answer. @type {(index: number) => string} */
export const answeredPuzzle = (n) =>
  `${tenLines(n)}\n// Output: start ${n}, resumed ${n}, then ${n}, timer ${n}\n`;

const EMITTER = `const emitter = new (require("events"))().setMaxListeners(0);`;
const LISTENERS = `const listeners = Array.from({ length: N }, (_, i) => () => console.log(i));`;

/** @type {Record<string, string>} */
const TIMERS = {
  "one delay": "for (let i = 0; i < N; i++) setTimeout(() => console.log(i), 10);",
  "distinct delays": "for (let i = 0; i < N; i++) setTimeout(() => console.log(i), i);",
  "falling delays": "for (let i = 0; i < N; i++) setTimeout(() => console.log(i), (N - i) * 100);",
  "100 delays": "for (let i = 0; i < N; i++) setTimeout(() => console.log(i), i % 100);",
  "100 delays, counted": `let fired = 0;
for (let i = 0; i < N; i++) setTimeout(() => ++fired === N && console.log(fired), i % 100);`,
  "random delays": "for (let i = 0; i < N; i++) setTimeout(() => console.log(i), Math.random() * 100);",
  "random delays in turn": "(function next(i) { console.log(i); if (i < N) setTimeout(next, Math.random() * 100, i + 1); })(0);",
  "microtasks between": `for (let i = 0; i < N; i++) {
  setTimeout(() => Promise.resolve(i).then(console.log), 0);
}`,
  nested: "(function next(i) { console.log(i); if (i < N) setTimeout(next, 0, i + 1); })(0);",
  cleared: `const timers = Array.from({ length: N }, (_, i) => setTimeout(() => console.log(i), 1000 + (i % 100)));
timers.forEach(clearTimeout);`,
  "rounds of an interval": `let round = 0;
const interval = setInterval(() => { console.log(round); if (++round === N) clearInterval(interval); }, 5);`,
  intervals: `for (let i = 0; i < N; i++) {
  let rounds = 0;
  const interval = setInterval(() => { console.log(i); if (++rounds === 2) clearInterval(interval); }, 1000);
}`,
  "awaited in turn": `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
(async () => { for (let i = 0; i < N; i++) { await sleep(10); console.log(i); } })();`,
};

/** @type {(runtime?: string) => [string, Shape][]} */
const timersOn = (runtime) =>
  Object.entries(TIMERS).map(([name, code]) => [`timers: ${name}${runtime ? ` on ${runtime}` : ""}`, program(code, runtime)]);

/** @type {Record<string, Shape>} */
export const SHAPES = {
  "lines: puzzles": { make: puzzle },
  "lines: logs": lines((i) => `console.log("line ${i}");`),
  "lines: declarations": lines((i) => `const value${i} = ${i};`),
  "lines: captured declarations": lines((i) => `let value${i} = () => value${i >> 1};`),
  "lines: functions": lines((i) => `function step${i}(x) { return x + ${i}; } step${i}(1);`),
  "lines: globals on chrome": { ...lines((i) => `var value${i} = ${i}; function get${i}() {}`), runtime: "chrome" },
  "lines: exports": { ...lines((i) => `export const value${i} = ${i};`), extension: "mjs" },
  "lines: TypeScript": { ...lines((i) => `const value${i}: number = ${i} as number;`), extension: "ts" },
  "lines: timers": lines((i) => `setTimeout(() => console.log(${i}), 0);`),
  "lines: awaits": { make: (count) => framed(`(async () => {\n${repeat(count, (i) => `await ${i};`)}\n})();`) },
  "lines: one async function": {
    make: (count) => framed(`(async () => {\nawait 0;\n${repeat(count, (i) => `var value${i} = ${i}; // Step ${i}.`)}\n})();`),
  },
  "lines: loops": lines((i) => `(async () => { for (let i = 0; i < 1; i++) await (i + ${i}); })();`),
  "lines: awaits that never end": lines(() => "(async () => { await new Promise(() => {}); })();"),
  "lines: caught errors": lines((i) => `try { throw ${i}; } catch {}`),
  "lines: properties": { make: (count) => framed(`const table = {\n${repeat(count, (i) => `key${i}: ${i},`)}\n};`) },
  "lines: commented logs": lines((i) => `console.log("line ${i}"); // line ${i}`),
  "lines: Chinese": lines((i) => `console.log("第${i}行"); /* 输出一行 */`),
  "lines: all on one": lines((i) => `console.log("第${i}行");`, " "),
  "lines: Markdown": {
    make: (count) => ["```js", framed(""), "```", repeat(count / 10, (i) => `\`\`\`js\n${answeredPuzzle(i)}\`\`\`\n`)].join("\n"),
    extension: "md",
  },
  "lines: HTML": {
    make: (count) => `<script>${framed("")}</script>\n${repeat(count, (i) => `<p id="p${i}">${i}</p>`)}`,
    extension: "html",
  },
  ...Object.fromEntries([undefined, "node10", "chrome"].flatMap(timersOn)),
  "timers: immediates": loop("setImmediate(() => console.log(i));"),
  "timers: nested immediates": program("(function next(i) { console.log(i); if (i < N) setImmediate(next, i + 1); })(0);"),
  "timers: beside immediates": loop("{ setTimeout(() => console.log(i)); setImmediate(() => console.log(-i)); }"),
  "timers: polling for one": program(`let turns = 0, isDone = false;
setTimeout(() => (isDone = true), N);
(function poll() { if (isDone) console.log(turns); else { turns++; setImmediate(poll); } })();`),
  "timers: frames on chrome": loop("requestAnimationFrame(() => console.log(i));", "chrome"),
  "timers: reads": loop(`require("fs").readFile(__filename, () => console.log("read"));`),
  "timers: reads in turn": program(`(async () => {
  for (let i = 0; i < N; i++) console.log((await require("fs/promises").readFile(__filename)).length);
})();`),
  "microtasks: queued": loop("queueMicrotask(() => console.log(i));"),
  "microtasks: ticks": loop("process.nextTick(() => console.log(i));"),
  "microtasks: a chain": program(`let chain = Promise.resolve();
for (let i = 0; i < N; i++) chain = chain.then(() => console.log(i));`),
  "microtasks: Promise.all": program(
    "Promise.all(Array.from({ length: N }, async (_, i) => i)).then((all) => console.log(all.length));",
  ),
  "microtasks: async functions": loop("(async () => { await i; console.log(await i); })();"),
  "microtasks: one promise": program(`const promise = Promise.resolve().then(() => {});
for (let i = 0; i < N; i++) promise.then(() => console.log(i));`),
  "microtasks: rejections handled late": program(`const all = Array.from({ length: N }, (_, i) => Promise.reject(i));
queueMicrotask(() => all.forEach((one) => one.catch(console.log)));`),
  "microtasks: unhandled rejections on chrome": loop("Promise.reject(i);", "chrome"),
  "listeners: emitter": program(`${EMITTER}\n${LISTENERS}
listeners.forEach((listener) => emitter.on("go", listener));
emitter.emit("go");`),
  "listeners: emitter, once": program(`${EMITTER}\n${LISTENERS}
listeners.forEach((listener) => emitter.once("go", listener));
emitter.emit("go");`),
  "listeners: emitter, removed": program(`${EMITTER}\n${LISTENERS}
listeners.forEach((listener) => emitter.on("go", listener));
listeners.forEach((listener) => emitter.off("go", listener));`),
  "listeners: awaited": program(`${EMITTER}
for (let i = 0; i < N; i++) require("events").once(emitter, "go").then(() => console.log(i));
emitter.emit("go");`),
  "listeners: emitter, many events": program(`${EMITTER}\n${LISTENERS}
listeners.forEach((listener, i) => emitter.once("go" + i, listener));
listeners.forEach((_, i) => emitter.emit("go" + i));`),
  "listeners: DOM on chrome": program(`${LISTENERS}
listeners.forEach((listener) => document.body.addEventListener("click", listener));
document.body.click();`),
  "listeners: DOM, once on chrome": program(`${LISTENERS}
listeners.forEach((listener) => document.body.addEventListener("click", listener, { once: true }));
document.body.click();`),
  "listeners: DOM, removed on chrome": program(`${LISTENERS}
listeners.forEach((listener) => document.body.addEventListener("click", listener));
listeners.forEach((listener) => document.body.removeEventListener("click", listener));`),
  "listeners: elements on chrome": loop(`{
  const button = document.body.appendChild(document.createElement("button"));
  button.addEventListener("click", () => console.log(i));
  button.click();
}`),
};
