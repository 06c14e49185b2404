// What is drawn over the code. None of it is text, so selecting and copying give the code alone.

import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @import {EditorState, Text} from "@codemirror/state" */
/** @import {Place} from "../../../web/page/data.mjs" */
/** @import {CallLabel, Diagnostic} from "../replies.mjs" */

const PARSE_MS = 200;
const MOST_IN_TAG = 8;

/** A set of decorations that is replaced whole, and in between moves along with the text. */
function replaceable() {
  /** @type {import("@codemirror/state").StateEffectType<import("@codemirror/state").Range<Decoration>[]>} */
  const replace = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (marks, { effects, changes }) => {
      const effect = effects.find((one) => one.is(replace));
      return effect ? Decoration.set(effect.value, true) : marks.map(changes);
    },
    provide: (own) => EditorView.decorations.from(own),
  });
  return { field, replace };
}

export const findings = replaceable();
export const progress = replaceable();

/**
 * @param {Text} doc
 * @param {number} number
 */
function lineOf(doc, number) {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

/**
 * The core counts a column in code points, and the editor in UTF-16 units.
 * @param {Text} doc
 * @param {Place} place
 */
export function offsetOf(doc, { line, column }) {
  const { from, text } = lineOf(doc, line);
  return from + [...text.slice(0, 2 * column)].slice(0, column - 1).join("").length;
}

/**
 * A tag at the end of each line that has calls.
 * @param {Text} doc
 * @param {CallLabel[]} calls
 */
export function orderMarks(doc, calls) {
  return [...new Set(calls.map(({ line }) => line))].map((line) => {
    const own = calls.filter((call) => call.line === line);
    const labels = own.map(({ label }) => label);
    const attributes = {
      "data-order": [...labels.slice(0, MOST_IN_TAG), ...(labels.length > MOST_IN_TAG ? ["…"] : [])].join(" · "),
      "data-queue": own.every(({ queue }) => queue === own[0].queue) ? own[0].queue : "",
    };
    return Decoration.line({ attributes }).range(lineOf(doc, line).from);
  });
}

/**
 * @param {EditorState} state
 * @param {Diagnostic[]} diagnostics
 */
export function diagnosticMarks(state, diagnostics) {
  return diagnostics.flatMap((diagnostic) => {
    if (!diagnostic.end || state.doc.length === 0) return [];
    // A mark has to be wide enough to see, and a whole function underlined is no help.
    const from = Math.min(offsetOf(state.doc, diagnostic), state.doc.length - 1);
    const end = Math.min(offsetOf(state.doc, diagnostic.end), state.doc.lineAt(from).to);
    const to = end > from ? end : Math.max(from + 1, state.wordAt(from)?.to ?? 0);
    const mark = Decoration.mark({ class: `flaw ${diagnostic.severity}`, attributes: { title: diagnostic.message } });
    const tint = Decoration.line({ class: "flawed" }).range(state.doc.lineAt(from).from);
    return diagnostic.severity === "error" ? [mark.range(from, to), tint] : [mark.range(from, to)];
  });
}

/**
 * @param {Text} doc
 * @param {Place} place
 * @param {"running" | "caller"} role
 */
export function lineMark(doc, place, role) {
  return Decoration.line({ class: role }).range(lineOf(doc, place.line).from);
}

/** @param {EditorState} state */
function commentsOf(state) {
  /** @type {import("@codemirror/state").Range<Decoration>[]} */
  const ranges = [];
  (ensureSyntaxTree(state, state.doc.length, PARSE_MS) ?? syntaxTree(state)).iterate({
    enter({ name, from, to }) {
      // A first comment that asks for a click is part of the question.
      if (!name.endsWith("Comment") || (from === 0 && /^\W+click:/.test(state.doc.line(1).text))) return;
      ranges.push(Decoration.replace({}).range(from, to));
    },
  });
  return Decoration.set(ranges, true);
}

/** For a quiz, since comments so often hold the answer. */
export const hiddenComments = StateField.define({
  create: commentsOf,
  update: (hidden, { state, startState, docChanged }) =>
    docChanged || syntaxTree(state) !== syntaxTree(startState) ? commentsOf(state) : hidden,
  provide: (own) => [EditorView.decorations.from(own), EditorView.atomicRanges.of((view) => view.state.field(own))],
});
