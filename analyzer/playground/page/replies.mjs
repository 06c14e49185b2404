// What api/playground.cpp replies, and what build.mjs puts into the page.

/** @import {Host, Line, Place, Prose} from "../../web/page/data.mjs" */

/**
 * @typedef {Line & {index: number, origin: string, moved: boolean}} LogLine
 * @typedef {{count: number, lines: LogLine[], ending: string}} Log Of a long one, only some lines.
 * @typedef {Place & {severity: string, code: string, message: string, help?: string, end?: Place}} Diagnostic
 * @typedef {{line: number, label: string, queue: string}} CallLabel
 * @typedef {{runtime: string, default_runtime: string, host: Host, headline: string, orders: string[], order: number,
 *   log: Log | null, is_quick: boolean, calls: CallLabel[], diagnostics: Diagnostic[]}} Forecast
 * @typedef {{title: string, note: string, runtime: string, order: number, log: Log}} Column
 * @typedef {{summary: string, columns: Column[]}} Columns
 * @typedef {{summary: string, cases: {title: string, chain: string[]}[], notes: string[]}} Why
 * @typedef {{verdict: string, message: string, reasons: string[]}} Mark
 * @typedef {{code: string | null, functions: (Place & {reason: string})[], diagnostics: Diagnostic[]}} PromiseForm
 * @typedef {{title: Prose, rule: Prose, code: string, kind: string}} Example
 * @typedef {{words: Record<string, Prose>, runtimes: string[], gallery: Example[], worker: string, wasm: string}} Site
 */

export {};
