// The panel under the editor: what the snippet prints, and what there is to say about it.

import { byId, element, reveal } from "../../web/page/dom.mjs";
import { placeText } from "../../web/page/story.mjs";
import { logRows } from "./log.mjs";

/** @import {Place} from "../../web/page/data.mjs" */
/** @import {Words} from "../../web/page/words.mjs" */
/** @import {Diagnostic, Forecast} from "./replies.mjs" */

/**
 * @param {Diagnostic} diagnostic
 * @param {(place: Place) => void} goTo
 */
export function diagnosticRow(diagnostic, goTo) {
  const { severity, code, message, help, end } = diagnostic;
  const text = element("span", "", message, ...(help ? [element("small", "", help)] : []));
  const row = element("p", `finding ${severity}`, text, element("code", "", code));
  if (end) {
    const place = element("button", "", placeText(diagnostic));
    place.addEventListener("click", () => goTo(diagnostic));
    row.prepend(place);
  }
  return row;
}

/**
 * @param {Forecast} forecast
 * @param {Words} words
 * @param {(place: Place) => void} goTo
 */
export function drawOutput({ headline, orders, order, log, diagnostics }, words, goTo) {
  byId("headline").textContent = headline;
  byId("order").replaceChildren(...orders.map((title, at) => new Option(title, String(at), false, at === order)));
  byId("order").hidden = orders.length < 2;
  byId("console").replaceChildren(...(log ? logRows(log, words) : []));
  byId("findings").replaceChildren(...diagnostics.map((diagnostic) => diagnosticRow(diagnostic, goTo)));
  if (!log) return drawDifference("");
  const rows = byId("console").childElementCount + (orders.length > 1 ? 1.3 : 0) + 2 * diagnostics.length;
  byId("output-panel").style.setProperty("--rows", String(rows));
}

/**
 * Leaves nothing of an answer.
 * @param {HTMLElement[]} remarks
 */
export function clearOutput(...remarks) {
  for (const id of ["headline", "order", "findings"]) byId(id).replaceChildren();
  byId("order").hidden = true;
  drawDifference("");
  byId("console").replaceChildren(...remarks);
}

/** @param {string} text */
export function drawDifference(text) {
  byId("difference-text").textContent = text;
  byId("difference").hidden = !text;
  byId("difference").ariaBusy = "false";
}

/**
 * Gives each line the role that the open tab has for it, such as "now".
 * @param {(index: number) => string} roleOf
 */
export function markLines(roleOf) {
  const rows = /** @type {NodeListOf<HTMLElement>} */ (byId("console").querySelectorAll("[data-index]"));
  for (const row of rows) {
    const role = roleOf(Number(row.dataset.index));
    row.className = row.classList.contains("moved") ? `moved ${role}` : role;
  }
  reveal(byId("console"), byId("console").querySelector(".now, .picked"));
}
