import { byId, element, reveal } from "./dom.mjs";

/** @import {Place, Source} from "./data.mjs" */

// For colour only, so it may mistake the rare regular expression or nested template.
const TOKENS = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$))/,
    /(?<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)/,
    /\b(?<keyword>async|await|break|case|class|const|continue|do|else|export|extends|for|from|function|if)\b/,
    /\b(?<keyword2>import|let|new|of|return|switch|this|throw|try|typeof|var|while|yield|(?<!\.)(?:catch|finally))\b/,
    /\b(?<number>\d[\d._]*|true|false|null|undefined)\b/,
    /\b(?<call>[A-Za-z_]\w*)(?=\()/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);
const LONGEST_COLOURED = 50_000;
const LINES_IN_BLOCK = 200;

/**
 * @param {string} text
 * @returns {HTMLElement[]} A `code` element for each line.
 */
function colourLines(text) {
  const lines = [element("code", "")];
  const add = (/** @type {string} */ piece, kind = "") =>
    piece.split("\n").forEach((part, index) => {
      if (index > 0) lines.push(element("code", ""));
      if (part) lines[lines.length - 1].append(kind ? element("span", kind, part) : part);
    });
  let done = 0;
  for (const token of text.length <= LONGEST_COLOURED ? text.matchAll(TOKENS) : []) {
    add(text.slice(done, token.index));
    const kind = Object.entries(token.groups ?? {}).find(([, matched]) => matched !== undefined)?.[0];
    add(token[0], kind?.replace(/\d/, ""));
    done = token.index + token[0].length;
  }
  add(text.slice(done));
  return lines;
}

/**
 * @param {HTMLElement} panel
 * @param {string} text
 * @param {number} firstLine
 * @returns {HTMLElement[]} A row for each line.
 */
export function drawCode(panel, text, firstLine) {
  const rows = colourLines(text).map((code, index) => {
    const row = element("div", "row", code);
    row.dataset.line = String(firstLine + index);
    return row;
  });
  // The browser lays out only the blocks that are in view.
  const blocks = document.createDocumentFragment();
  for (let first = 0; first < rows.length; first += LINES_IN_BLOCK) {
    blocks.append(element("div", first > 0 ? "block" : "", ...rows.slice(first, first + LINES_IN_BLOCK)));
  }
  panel.replaceChildren(blocks);
  return rows;
}

export class SourceView {
  /** @type {Source | undefined} */
  #shown;
  /** @type {HTMLElement[]} */
  #rows = [];
  /** @type {HTMLElement[]} */
  #marked = [];

  /** @param {Source[]} sources The snippet's own first. */
  constructor(sources) {
    this.sources = sources;
  }

  /** @param {Source} source */
  #load(source) {
    this.#shown = source;
    this.#rows = drawCode(byId("source"), source.text, source.first_line);
    byId("source-file").textContent = source === this.sources[0] ? "" : source.file;
  }

  /** @param {{running: Place | undefined, callers: Place[]}} places */
  show({ running, callers }) {
    const source = this.sources.find(({ file }) => file === running?.file) ?? this.sources[0];
    if (!source) return;
    if (source !== this.#shown) this.#load(source);
    for (const row of this.#marked.splice(0)) row.className = "row";
    const mark = (/** @type {Place} */ place, /** @type {string} */ kind) => {
      const row = place.file === running?.file ? this.#rows[place.line - source.first_line] : undefined;
      if (!row) return undefined;
      row.className = `row ${kind}`;
      this.#marked.push(row);
      return row;
    };
    for (const caller of callers) mark(caller, "caller");
    if (running) reveal(byId("source"), mark(running, "running"));
  }
}
