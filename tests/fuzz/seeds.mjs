// usage: node seeds.mjs TARGET FOLDER
// Writes a fuzzer's first inputs, made from the snippets in corpus/. Each target's source describes its input.

import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { callSeeds } from './call_seeds.mjs';

const corpus = fileURLToPath(new URL('../../corpus', import.meta.url));
const longest = 4000;

let state = 1;
/** @template T @param {T[]} choices @returns {T} */
function anyOf(choices) {
  state = (state * 48271) % 2147483647;
  return choices[state % choices.length];
}

/** @typedef {{extension: string, code: string, isForBrowser: boolean, printed: string[]}} Snippet */

/** @returns {Snippet[]} */
function snippets() {
  const recordings = fs.readdirSync(corpus).filter((topic) => topic !== 'recorder' && !topic.includes('.'))
    .flatMap((topic) => fs.readdirSync(path.join(corpus, topic)).map((name) => path.join(corpus, topic, name)))
    .filter((file) => /\.(m?js|html)\.json$/.test(file));
  return recordings.map((recording) => {
    const file = recording.slice(0, -'.json'.length);
    const code = fs.readFileSync(file, 'utf8');
    const printed = [...code.matchAll(/log\(['"`]([^'"`]*)/g)].map((match) => match[1]);
    return { extension: path.extname(file), code, isForBrowser: file.includes('/browser/'), printed };
  });
}

/** Whole, if it is short, and otherwise a paragraph at a time. @param {string} code */
const piecesOf = (code) => (code.length <= longest ? [code] : code.split('\n\n'));
/** @param {string} code */
const fenced = (code) => '```js\n' + code + '```\n\n';

/** @param {Snippet} snippet */
function pipeline({ extension, code, isForBrowser }) {
  const runtimes = isForBrowser ? ['chrome', 'chrome72', 'firefox', 'safari13'] : ['', '', 'node8', 'node12', 'deno', 'bun'];
  return piecesOf(code).map((piece) => {
    const words = `${anyOf(runtimes)} ${anyOf(['', 'stress'])} ${anyOf(['', '', '', 'assume'])} ` +
      (piece.includes('async') ? anyOf(['lower', 'lower', 'explain', 'compare']) : anyOf(['', '', 'explain', 'compare']));
    const plain = `a${extension} ${words}\n${piece}`;
    return extension !== '.js' ? plain : anyOf([
      plain, plain, plain, plain, plain, plain, plain,
      `a.ts ${words}\nlet n: Array<number> = <any>[1] as number[];\ninterface I { a?: 1 }\nenum E { A }\n${piece}`,
      `a.md ${words}\n# A puzzle\n\n> - text\n\n${fenced(piece)}`,
      `a.html ${words}\n<p id=a onclick="f()">&amp;<!-- b --></p>\n<script>\n${piece}</script>`,
    ]);
  });
}

/** @param {Snippet} snippet */
function answers({ code, printed }) {
  if (code.length > 700 || printed.length < 2) return [];
  /** @param {(line: string, index: number) => string} format */
  const rows = (format) => printed.map(format).join('\n') + '\n';
  let call = 0;
  return [anyOf([
    `a.js\n${code}// Output: ${printed.join(anyOf([', ', ' ', ' → ', '、']))}\n`,
    `a.js typed\n${code}// 输出结果：\n${rows((line) => `// '${line}' (later)`)}`,
    `a.js\n${code}/*\n * Output:\n${rows((line, index) => ` * ${index + 1}. ${line}`)} */`,
    `a.js\n${code.replace(/log\(.*/g, (rest) => `${rest} // ${anyOf([++call, '①', `=> "${printed[0]}"`, '[1, {a: 2}]'])}`)}`,
    `a.md\n${fenced(code)}运行结果：\n\n\`\`\`console\n$ node a.js\n${rows((line) => line)}\`\`\`\n`,
    `a.md\n${fenced(code)}<details><summary>Answer</summary>\n\n${rows((line) => `- \`${line}\``)}\n</details>\n`,
    `a.md\n${fenced(code)}- A: ${printed.join(' ')}\n- B: ${[...printed].sort().join(', ')}\n\n#### Answer: B\n`,
  ])];
}

/** @param {Snippet} snippet */
function regexp({ code }) {
  const literals = code.matchAll(/[(,[=] ?\/((?:\\.|[^/*\n])(?:\\.|[^/\n])*)\/([dgimsuvy]*)(.*)/g);
  return [...literals].flatMap(([, pattern, flags, rest]) =>
    [pattern, `(?<=${pattern})\\b`, `(?:(${pattern})|(b*))+?\\1$`, `(?!(${pattern}){2,}c)[^\\w😀]*`]
      .map((variant) => `${anyOf([flags, flags, 'iu', 'v', 'dms'])}\n${variant}\n${rest.slice(0, 40)}`));
}

/** @param {Snippet} snippet */
function server({ extension, code }) {
  if (code.length > 400) return [];
  const textDocument = { uri: `untitled:a${extension}` };
  const place = () => ({ line: anyOf([0, 1, 2, 3, 99]), character: anyOf([0, 2, 9, 30]) });
  const range = () => ({ start: place(), end: place() });
  /** @param {string} method @param {object} params @param {number} [id] */
  const message = (method, params, id) => JSON.stringify({ jsonrpc: '2.0', id, method, params }) + '\n';
  const later = [
    message('textDocument/inlayHint', { textDocument, range: range() }, 2),
    message('textDocument/hover', { textDocument, position: place() }, 3),
    message('textDocument/codeAction', { textDocument, range: range(), context: { only: ['quickfix'] } }, 4),
    message('loopcast/stepperPage', { textDocument }, 5),
    message('workspace/executeCommand', { command: 'loopcast.openStepper', arguments: [textDocument.uri, place()] }, 6),
    message('textDocument/didChange', { textDocument, contentChanges: [{ range: range(), text: '😀\r\n' }] }),
    message('workspace/didChangeConfiguration', { settings: { loopcast: { runtime: 'node10', language: 'zh' } } }),
    message('textDocument/didClose', { textDocument }),
    message('shutdown', {}, 7) + message('exit', {}),
    'Content-Type: text\r\nContent-Length: 3\r\n\r\n[]\n',
  ];
  return [
    message('initialize', { capabilities: { workspace: { inlayHint: { refreshSupport: true } } }, locale: 'en' }, 1) +
      message('textDocument/didOpen', { textDocument: { ...textDocument, languageId: 'javascript', text: code } }) +
      anyOf(later) + anyOf(later) + anyOf(later),
  ];
}

/** @type {Record<string, (snippet: Snippet) => string[]>} */
const makers = { pipeline, answers, regexp, server };
const [target, folder] = process.argv.slice(2);
fs.rmSync(folder, { recursive: true, force: true });
fs.mkdirSync(folder, { recursive: true });
const seeds = [...snippets().flatMap(makers[target]), ...(target === 'pipeline' ? callSeeds() : [])];
seeds.forEach((seed, index) => fs.writeFileSync(path.join(folder, `${index}`), seed));
