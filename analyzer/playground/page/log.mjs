import { element } from "../../web/page/dom.mjs";
import { lineRow } from "../../web/page/story.mjs";

/** @import {Words} from "../../web/page/words.mjs" */
/** @import {Log} from "./replies.mjs" */

const LONG_LINE = 200;

/**
 * A button for each line, with its `data-index`; a remark for each gap; and how the run ends.
 * @param {Log} log
 * @param {Words} words
 */
export function logRows({ count, lines, ending }, words) {
  /** @type {HTMLElement[]} */
  const rows = [];
  let next = 0;
  const skipTo = (/** @type {number} */ index) => {
    if (index > next) rows.push(element("p", "quiet", words.say("linesLeftOut", (index - next).toLocaleString())));
    next = index + 1;
  };
  for (const line of lines) {
    skipTo(line.index);
    const row = lineRow(line, line.index, words);
    row.dataset.index = String(line.index);
    row.title = line.origin;
    row.classList.toggle("moved", line.moved);
    // The browser then lays out only the long lines that are in view.
    if (line.text.length > LONG_LINE)
      row.style.cssText = "content-visibility: auto; contain-intrinsic-height: auto 200px";
    rows.push(row);
  }
  skipTo(count);
  if (count === 0) rows.push(element("p", "quiet", words.say("nothingPrinted")));
  if (ending) rows.push(element("p", "ending", ending));
  return rows;
}

/**
 * The index of the line that a click in a log was on.
 * @param {Event} click
 */
export function clickedLine({ target }) {
  const index = /** @type {Element} */ (target).closest("[data-index]")?.getAttribute("data-index");
  return index ? Number(index) : undefined;
}
