// Inputs for the pipeline that call each method of the real runtimes with awkward arguments, on a heap under stress.

import fs from 'node:fs';

const names = new URL('../../analyzer/hosts/names/names.tsv', import.meta.url);

// What has the members of an owner, where that is not the owner itself or a module of its name.
/** @type {Record<string, string>} */
const receivers = {
  'AbortSignal.prototype': 'new AbortController().signal',
  'Array.prototype': '[{}, "a" + n, , [2], 1]',
  'ArrayBuffer.prototype': 'new ArrayBuffer(8, { maxByteLength: 16 })',
  'AsyncGenerator.prototype': '(async function* () { try { yield {} } finally { yield [] } })()',
  'BigInt.prototype': '(2n ** 70n)',
  'Blob.prototype': 'new Blob(["ab"])',
  'Buffer.prototype': 'Buffer.from("abcdefgh")',
  'DataView.prototype': 'new DataView(new ArrayBuffer(8, { maxByteLength: 16 }))',
  'Date.prototype': 'new Date(n)',
  'DOMTokenList.prototype': 'document.body.classList',
  'Element.prototype': 'document.body.appendChild(document.createElement("p"))',
  'Event.prototype': 'new Event("a")',
  'EventEmitter.prototype': 'new (require("events"))().once("a", () => [{}])',
  'EventTarget.prototype': 'new EventTarget()',
  'Function.prototype': '((...all) => all)',
  'Generator.prototype': '(function* () { try { yield {} } finally { yield [] } })()',
  'Headers.prototype': 'new Headers({ a: "b" })',
  'Iterator.prototype': '[{}, [2], "a" + n].values()',
  'Map.prototype': 'new Map([[{}, []], [1, {}]])',
  'MessagePort.prototype': 'new MessageChannel().port1',
  'Node.prototype': 'document.body.appendChild(document.createElement("p"))',
  'Number.prototype': '(n + 0.5)',
  'Object.prototype': '({ a: {} })',
  'Promise.prototype': 'Promise.resolve({})',
  'Readable.prototype': 'require("stream").Readable.from([{}, "a"])',
  'RegExp.prototype': '/(?<a>a)|(b)/dg',
  'Response.prototype': 'new Response("{}")',
  'Set.prototype': 'new Set([{}, [], 1])',
  'String.prototype': '("ab😀 a".repeat(30) + n)',
  'Timeout.prototype': 'setTimeout(() => {})',
  'TypedArray.prototype': 'new Int16Array(new ArrayBuffer(8, { maxByteLength: 16 }))',
  'URL.prototype': 'new URL("https://a/b?c#d")',
  'WeakMap.prototype': 'new WeakMap([[console, {}]])',
  'Writable.prototype': 'new (require("stream").PassThrough)()',
  'Document.prototype': 'document',
  TypedArray: 'Int16Array',
};
const globals = 'AbortSignal Array ArrayBuffer BigInt Buffer Date Error Iterator JSON Map Math Number Object Promise ' +
  'Proxy Reflect RegExp String Symbol URL console globalThis performance process';
const modules = 'assert fs net path timers timers/promises util';

// `wreck` empties the receiver and the first argument in the middle of a call.
const prelude = `let n = 0, self, list;
const wreck = (result) => {
  for (const it of [self, list]) try { it.clear?.(); (it.buffer ?? it).resize?.(0); it.length = 0; delete it.a } catch {}
  return [result][0];
};
const odd = () => [
  () => wreck({}), { valueOf: () => wreck(1), toString: () => wreck("a" + n) }, list = [[{}, {}], "a" + n, {}], -1,
  { get a() { return wreck([]) }, b: {}, get length() { return wreck(2) } }, "a", 2 ** 53, new Proxy([{}], { get: (...all) => wreck(Reflect.get(...all)) }),
];
`;

export function callSeeds() {
  const calls = new Set();
  for (const row of fs.readFileSync(names, 'utf8').trim().split('\n').slice(1)) {
    const [owner, , members] = row.split('\t');
    const receiver = receivers[owner] ?? (globals.split(' ').includes(owner) ? owner
      : modules.split(' ').includes(owner) ? `require("${owner}")` : undefined);
    if (receiver === undefined) continue;
    for (const member of members.split(' ')) {
      if (/^(on[a-z]{3,}|_|[A-Z_]+$|HTML|SVG|CSS|RTC|Web|XR|GPU|IDB|Media)/.test(member)) continue;
      const access = member.startsWith('@@') ? `self[Symbol.${member.slice(2)}]` : `self["${member}"]`;
      calls.add(`self = ${receiver};\n  kept.push(${/^[A-Z]/.test(member) ? 'new ' : ''}${access}(...given));`);
    }
  }
  return [...calls].map((call) => `a.js stress
${prelude}const kept = [];
for (; n < 24; n++) try {
  const all = odd(), given = [all[n % 8], all[(n + (n >> 3) * 3 + 1) % 8], all[(n >> 3)]];
  ${call}
} catch {}
console.log(kept.slice(0, 8));
`);
}
