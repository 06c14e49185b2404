// The two panels that are read line by line, and whose lines lead to a moment: the step's events and the console.

import { byId, element, reveal, setText, windowOf } from "./dom.mjs";

/** @import {Line, Place} from "./data.mjs" */
/** @import {Timeline} from "./timeline.mjs" */
/** @import {Words} from "./words.mjs" */

/** @typedef {{timeline: Timeline, at: number, words: Words}} Scene */

const MOST_ROWS = 60;

/** @param {Place} place */
export function placeText({ file, line, column }) {
  return line === undefined ? "" : `${file ? `${file.split("/").pop()}:` : ""}${line}:${column}`;
}

/**
 * @param {number} moment
 * @param {number} at
 */
export function tenseOf(moment, at) {
  return moment < at ? "past" : moment === at ? "now" : "future";
}

/**
 * @param {number} moment
 * @param {number} at
 * @param {HTMLElement} row
 */
function leadTo(moment, at, row) {
  row.classList.add(tenseOf(moment, at));
  row.dataset.moment = String(moment);
  return row;
}

/**
 * @param {Line} line
 * @param {number} index
 * @param {Words} words
 */
export function lineRow({ text, stream, queue }, index, words) {
  const tag = element("span", "tag", words.say(`job.${queue}`));
  const row = element("button", "", element("small", "", String(index + 1)), element("samp", stream, text), tag);
  row.dataset.queue = queue;
  return row;
}

/**
 * Keeps the keyboard's focus on the same row.
 * @param {HTMLElement} panel
 * @param {HTMLElement[]} rows
 * @param {HTMLElement | undefined} current
 */
function showRows(panel, rows, current) {
  const focused = panel.querySelector(":focus")?.getAttribute("data-moment");
  panel.replaceChildren(...rows);
  if (focused) rows.find((row) => row.dataset.moment === focused)?.focus({ preventScroll: true });
  reveal(panel, current);
}

/** @param {Scene} scene */
export function drawStory({ timeline, at, words }) {
  const { steps, ending } = timeline.trace;
  const { step, event } = timeline.moments[at];
  const isOver = at === timeline.last;
  const queue = timeline.runningJob(at)?.queue;
  byId("step").textContent = isOver ? words.say("end") : words.say("stepOf", step + 1, steps.length);
  byId("kind").textContent = queue ? words.say(`job.${queue}`) : "";
  document.body.dataset.queue = queue ?? "exit";
  setText(byId("sentence"), words.of(isOver ? ending : steps[step].text));

  const events = isOver ? [] : steps[step].events;
  const indices = windowOf(events.length, event, MOST_ROWS);
  const rows = indices.map((index) => {
    const text = element("span", events[index].kind, words.of(events[index].text));
    const row = element("button", "", element("small", "", placeText(events[index])), text);
    return leadTo(timeline.momentAfter(step, index), at, row);
  });
  showRows(byId("events"), rows, rows[indices.indexOf(Math.max(event, 0))]);
}

/** @param {Scene} scene */
export function drawConsole({ timeline, at, words }) {
  const { lines, moved } = timeline.trace;
  const next = timeline.printed.findIndex((moment) => moment > at);
  const latest = Math.max(0, (next < 0 ? lines.length : next) - 1);
  const indices = windowOf(lines.length, latest, MOST_ROWS);
  const rows = indices.map((index) => {
    const row = lineRow(lines[index], index, words);
    row.classList.toggle("moved", moved.includes(index));
    return leadTo(timeline.printed[index], at, row);
  });
  showRows(byId("console"), rows, rows[indices.indexOf(latest)]);
}
