// What web/page_data.cpp writes. A trace is that of `explain --json`, with its prose in both languages.

/**
 * @typedef {"en" | "zh"} Language
 * @typedef {"node" | "browser"} Host
 * @typedef {Record<Language, string>} Prose
 * @typedef {{line: number, column: number, file?: string}} Place
 * @typedef {Place & {text: string, stream: string, queue: string}} Line
 * @typedef {Place & {name: Prose}} Frame
 * @typedef {Place & {kind: "printed" | "waits" | "queued" | "cancelled" | "settled" | "remark", text: Prose,
 *   index?: number, job?: number, stack?: Frame[], depth?: number}} TraceEvent
 * @typedef {{job: number | null, phase: string, clock_ms: number, text: Prose, events: TraceEvent[]}} Step
 * @typedef {Place & {label: Prose, queue: string, api: string, hidden: boolean, started_in: number | null}} Job
 * @typedef {Place & {label: Prose, state: string, made_in: number, made_after: number, settled_in: number | null,
 *   settled_after: number | null}} TracedPromise
 * @typedef {{steps: Step[], jobs: Job[], promises: TracedPromise[], lines: Line[], ending: Prose,
 *   moved: number[]}} Trace
 * @typedef {{index: number, title: Prose, trace: number}} Order
 * @typedef {Place & {severity: string, code: string, message: Prose, help?: Prose}} Diagnostic
 * @typedef {{name: string, host: Host, difference: Prose | null, comparable: boolean,
 *   order_count: number, orders: Order[], diagnostics: Diagnostic[]}} Runtime
 * @typedef {{file: string, first_line: number, text: string}} Source
 * @typedef {{language: Language, file: string, runtime: string, order: number, words: Record<string, Prose>,
 *   sources: Source[], runtimes: Runtime[]}} PageData
 */

/** @type {Trace} */
export const NO_TRACE = { steps: [], jobs: [], promises: [], lines: [], ending: { en: "", zh: "" }, moved: [] };

/**
 * Undoes web/packer.h. Equal values are one object, so nothing may change them.
 * @param {string} json
 * @returns {{data: PageData, traceOf: (order: Order | undefined) => Trace}}
 */
export function unpack(json) {
  /** @type {{root: number, entries: any[]}} */
  const { root, entries } = JSON.parse(json);
  entries.forEach((entry, index) => {
    if (!Array.isArray(entry)) return;
    const parts = entry.slice(1).map((part) => entries[part]);
    const keys = entry[0] === null ? null : entries[entry[0]];
    entries[index] = keys ? Object.fromEntries(parts.map((part, at) => [keys[at], part])) : parts;
  });
  return { data: entries[root], traceOf: (order) => (order ? entries[order.trace] : NO_TRACE) };
}
