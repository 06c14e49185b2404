// Each function resolves to the objects that its command prints under --json.

import type * as results from "./built/results";
export * from "./built/results";

export interface CallOptions {
  /** The language of explanations. The default is "en". */
  lang?: "en" | "zh";
  /** Stops the analysis, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface RuntimeOptions extends CallOptions {
  /** Such as "node20", "node10.16.3", "chrome" or "all". The default depends on the names that the code uses. */
  runtime?: string | readonly string[];
}

export interface Options extends RuntimeOptions {
  /** The name in the results. Its extension tells the kind: .js, .cjs, .mjs, .ts, .html or .md. It is never read. */
  file?: string;
  /** The text of each file that the code imports, by its path from the code's folder. */
  imports?: Readonly<Record<string, string>>;
  /** Overrides the runtime's await. */
  await?: "modern" | "legacy" | "safari" | "node8";
  /** The default comes from the extension, then from the syntax. */
  module?: "commonjs" | "esm";
  /** Selectors of what a user clicks after the page has loaded. */
  click?: string | readonly string[];
  /** An undefined name is an unknown value, not a ReferenceError. */
  assumeDefined?: boolean;
  /** Steps in one run. 0 lifts the budget. */
  maxSteps?: number;
  /** Megabytes of live heap, which other sizes follow. 0 lifts the budget. */
  maxMemory?: number;
  /** Printed lines in one run. 0 lifts the budget. */
  maxLines?: number;
  /** Orders to look for. 0 lifts the budget. */
  maxOrders?: number;
  /** How often a loaded machine may stall in one run. */
  stalls?: number;
  /** How many milliseconds one stall may take. */
  stallMs?: number;
}

export interface OrderOptions extends Options {
  /** Which order, counting from 1. */
  order?: number;
}

export interface CheckOptions extends Options {
  /** Such as "a, c, b", in place of the answers that the code states. */
  answer?: string;
}

export interface GenerateOptions extends CallOptions {
  seed?: number;
  level?: 1 | 2 | 3 | 4 | 5;
  /** Leaves out what races. */
  steady?: boolean;
}

/** Every order in which the code can print. Code that does not parse gives no orders, and an error diagnostic. */
export function predict(code: string, options?: Options): Promise<results.Prediction[]>;
/** One order step by step, with the stack and every queue. */
export function explain(code: string, options?: OrderOptions): Promise<results.Explanation[]>;
/** Why `first` is printed before `second`. Each is printed text, or ":LINE". */
export function why(code: string, first: string, second: string, options?: OrderOptions): Promise<results.Why[]>;
/** Runtimes grouped by what they print, with the cause of each difference. */
export function compare(code: string, options?: Options): Promise<results.Comparison[]>;
/** The code with async and await rewritten to promises. */
export function lower(code: string, options?: Options): Promise<results.PromiseForm[]>;
/** Whether the answers that the code states are right. */
export function check(code: string, options?: CheckOptions): Promise<results.Finding[]>;
/** A script that makes the real runtime print one order. */
export function witness(code: string, options?: OrderOptions): Promise<results.Witness[]>;
/** A random asynchronous program. */
export function generate(options?: GenerateOptions): Promise<results.Generated[]>;
/** The runtimes and their quirks. */
export function runtimes(options?: RuntimeOptions): Promise<results.Runtime[]>;

/** "usage" for a bad argument or option; "limit" when WebAssembly ran out of memory or stack. */
export class LoopcastError extends Error {
  constructor(code: "usage" | "limit", message: string);
  readonly code: "usage" | "limit";
}
