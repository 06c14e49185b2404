class Point { constructor(x) { this.x = x; } }
class Tagged { get [Symbol.toStringTag]() { return "Tag"; } }
class List extends Array {}
class Table extends Map {}
class QueueError extends Error {}
class Failure extends TypeError {}
const add = Object.assign;
const framed = (error) => { error.stack = error + "\n    at run (main.js:1:1)"; return error; };
const bare = (error) => { error.stack = String(error); return error; };
const rejected = (reason) => { const promise = Promise.reject(reason); promise.catch(() => {}); return promise; };
const cyclic = (outer, inner) => { outer.inner = inner; inner.outer = outer; return outer; };
console.log([-82349]);
console.log('label', new Set([add([1, "中文 tick", "a"], { extra: 923 })]));
console.log(Array.from({ length: 50 }, (_, i) => i ** 3));
console.log('%O and %%', 77.375);
console.log('%O and %%', Object(Symbol('s')));
console.log('%O and %%', Array.from({ length: 50 }, (_, i) => 'n' + i));
console.log(new Set([276, ["", "é", new Array(3), "id", "a a \"b\"", " xxxxxxxxxxxxxxxxxxxxxxxx a \\ tick é 中文 a \"b\" xxxxxxxxxxxxxxxxxxxxxxxx", "timer fired timer fired 中文 timer fired a \"b\" a timer fired \\ a"], "a", "\u000b"]));
console.log("\\ timer fired");
console.log('label', new Proxy({ b: add([bare(new Failure()), [].keys(), {}, List], { extra: function run() {} }), [Symbol('s')]: { $: new ArrayBuffer(2) } }, {}));
console.log('%O and %%', new Point(Point));
console.log([5, -83029, -84805, 13.625, 618, 919, 712, 677]);
console.log(1, 'two', add(framed(new Error('lost')), { k: 686 }));
console.log(Array.from({ length: 130 }, (_, i) => i ** 3));
console.log((function () { return arguments; })(rejected([1e21])));
console.log(["it's", "it's \u000b \\ 中文 a \"b\"  timer fired é tick", "\\", "it's", "tick", "a it's tick  tick a \"b\" 中文 id id", "\n a \"b\" \n tick xxxxxxxxxxxxxxxxxxxxxxxx tick \u000b a id"]);
console.log(new Number(1));
console.log(1, 'two', Array.from({ length: 100 }, (_, i) => 'n' + i));
console.log([[{ b: framed(new Error('lost')), [Symbol('s')]: null, a: -16161, name: /a\/b/gi, value: "tick a", name: 9 }, new Set([bare(new RangeError('far')), 411, " '\"", function run() {}]), "中文"], "\n", new Number(1)]);
console.log([" timer fired \\ id id \n a \"b\" tick \u000b", "tick", "it's  \u000b \n \t it's timer fired a \"b\" a", "a \"b\" \u000b  \u000b  timer fired tick \n \u000b", "中文 \n it's a it's tick xxxxxxxxxxxxxxxxxxxxxxxx  it's", "中文", "a \"b\" tick"]);
console.log(new Table([[new Table([[-71430, () => {}], [3, { get a() { return 1; }, set b(_) {}, get c() { return 1; }, set c(_) {}, d: new Float64Array([0.5, -0]) }]]), [].keys()]]).keys());
console.log(1, 'two', { $: { 7: new Map(), 'a-b': /a\/b/gi, name: -99922 }, $: add(function run() {}, { k: new Proxy({ 0: 5 }, {}) }) });
console.log('label', () => {});
console.log('%O and %%', Array.from({ length: 50 }, (_, i) => [i]));
console.log('%O and %%', (function () { return arguments; })(List.of(new Date(NaN), new Tagged(), "it's")));
console.log(1, 'two', new Table([[List.of(new WeakSet(), "\n", [].keys()), new Promise(() => {})], [387, "a \"b\""]]));
console.log(add(Object.create(null), { k: { get a() { return 1; }, set b(_) {}, get c() { return 1; }, set c(_) {}, d: add([3.5, 4], { extra: new Date(0) }) } }));
console.log(new Proxy({ _x: new Map([["\\", "'\""], [-31098, "a xxxxxxxxxxxxxxxxxxxxxxxx it's \\ a \"b\" id tick a 中文"]]).keys(), b: [/a\/b/gi, "timer fired", "xxxxxxxxxxxxxxxxxxxxxxxx  \t a \\  a \"b\" a id"], [Symbol('s')]: cyclic({ name: new Boolean(false), [Symbol('s')]: "é ", value: "xxxxxxxxxxxxxxxxxxxxxxxx \u000b", [Symbol('s')]: new Boolean(false), $: 122.125, a: () => {} }, { a: -96246, a: "é" }) }, {}));
console.log((function () { return arguments; })(47.5));
console.log({ b: new Table([["a \n '\" \n a tick timer fired a \"b\" é", new Date(NaN)]]), name: new Set([new Proxy({ b: 880 }, {}), 6, add(["'\" 中文 中文 id  a \"b\" id a timer fired", 2, 28.875], { extra: function run() {} })]).values(), value: "tick" });
console.log([6, add(new Set([1]), { k: new Map() }), Array.from({ length: 100 }, (_, i) => i), new Table([[[551, -3720, 116.875, 787, -22406, -80061, 80.75, 8], List.of(41.375, 0)], [new Number(1), { value: 120, _x: new Set([new ArrayBuffer(2), "\n", Promise.resolve([1e21])]), longerPropertyName: -92822 }], [0, [Array.from({ length: 101 }, (_, i) => i), 108.875, [].keys()]]]).keys()]);
console.log(add(["\u000b", 1, 90.25], { extra: 997 }));
console.log('label', [102, , , [].keys()]);
console.log('%O and %%', "a");
console.log([279, 74.625, 20.125, 17.625, 7, 3, 67]);
console.log('%O and %%', List.of(cyclic({ b: "id xxxxxxxxxxxxxxxxxxxxxxxx" }, { [Symbol('s')]: NaN }), true, [5, 296, -38213, -2035, 25, 748, 9, 916, 43, 296, 7, 214]));
console.log('label', add(new Set([1]), { k: new Uint8Array(9) }));
console.log('label', 9);
console.log('%O and %%', add(new Set([1]), { k: [Point, , , null] }));
console.log(new Proxy({ b: "xxxxxxxxxxxxxxxxxxxxxxxx a a \"b\" 中文 '\" id 中文 \u000b '\"" }, {}));
console.log('label', [(function () { return arguments; })("id"), add([class {}, "", async function load() {}, []], { extra: NaN })]);
console.log([121.875, 59, 103.375, 2, 4, -91769, 8, -10724, 27.625, 1, 0, 6, 0, 816, 7, 89.875, -58112, 302, 4, -20725, -91393, 9, 5, 92, 3, 242, 17.5]);
console.log('label', (function () { return arguments; })({ get a() { return 1; }, set b(_) {}, get c() { return 1; }, set c(_) {}, d: "it's timer fired" }));
console.log(Math.max);
console.log({ 7: undefined });
console.log(1, 'two', true);
