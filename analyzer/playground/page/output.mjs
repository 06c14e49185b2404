// The panel under the editor: what the snippet prints, and what there is to say about it.

import { byId, element, reveal, setText } from "../../web/page/dom.mjs";
import { placeText } from "../../web/page/story.mjs";
import { logRows } from "./log.mjs";
import { stopWaiting } from "./waiting.mjs";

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
 * Replaces only the children that differ, since an edit leaves most as they were.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function patch(parent, children) {
  const old = [...parent.children];
  children.forEach((child, at) => {
    if (!old[at]) parent.append(child);
    else if (!old[at].isEqualNode(child)) old[at].replaceWith(child);
  });
  for (const extra of old.slice(children.length)) extra.remove();
}

/**
 * @param {Forecast} forecast
 * @param {Words} words
 * @param {(place: Place) => void} goTo
 */
export function drawOutput({ headline, orders, order, log, diagnostics }, words, goTo) {
  setText(byId("headline"), headline);
  const menu = /** @type {HTMLSelectElement} */ (byId("order"));
  patch(
    menu,
    orders.map((title, at) => new Option(title, String(at))),
  );
  menu.value = String(order);
  menu.hidden = orders.length < 2;
  patch(byId("console"), log ? logRows(log, words) : []);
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
  setText(byId("difference-text"), text);
  byId("difference").hidden = !text;
  stopWaiting(byId("difference"));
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
