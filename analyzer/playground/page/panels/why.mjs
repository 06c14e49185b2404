import { byId, element, onInput } from "../../../web/page/dom.mjs";
import { markLines } from "../output.mjs";

/** @import {Words} from "../../../web/page/words.mjs" */
/** @import {LogLine, Why} from "../replies.mjs" */
/** @import {Topic} from "./panel.mjs" */

const MENUS = ["why-first", "why-second"];
const LONGEST_OPTION = 60;

/**
 * People ask about a line that overtakes one written above it.
 * @param {LogLine[]} lines
 */
function suggestPair(lines) {
  const later = lines.map((line, at) => at > 0 && line.line < lines[at - 1].line).lastIndexOf(true);
  return later < 0 ? [lines[0].index, lines[1].index] : [lines[later - 1].index, lines[later].index];
}

/** Why one of two lines comes first. They are picked from two menus, or by clicks in the output. */
export class WhyPanel {
  #words;
  #redraw;
  #code = "";
  /** @type {number[]} */
  #pair = [];

  /**
   * @param {Words} words
   * @param {() => void} redraw
   */
  constructor(words, redraw) {
    this.#words = words;
    this.#redraw = redraw;
    MENUS.forEach((id, side) => onInput(id, (index) => this.#choose(side, Number(index))));
  }

  /**
   * To choose the other side's line swaps the two.
   * @param {number} side
   * @param {number} index
   */
  #choose(side, index) {
    if (this.#pair[1 - side] === index) this.#pair.reverse();
    this.#pair[side] = index;
    this.#redraw();
  }

  /**
   * The last two lines that were clicked are the pair.
   * @param {number} index
   */
  pick(index) {
    if (index !== this.#pair[1]) this.#pair = [this.#pair[1], index];
    this.#redraw();
  }

  /** @param {Topic} topic */
  async draw({ sheet, forecast, ask }) {
    const lines = forecast.log?.lines ?? [];
    byId("why-question").hidden = lines.length < 2;
    if (lines.length < 2) return byId("why-body").replaceChildren(element("p", "quiet", this.#words.say("needsTwo")));

    const isListed = (/** @type {number} */ index) => lines.some((line) => line.index === index);
    if (sheet.code !== this.#code || !this.#pair.every(isListed)) this.#pair = suggestPair(lines);
    this.#code = sheet.code;
    MENUS.forEach((id, side) => {
      const option = (/** @type {LogLine} */ { index, text }) =>
        new Option(`${index + 1}  ${text.slice(0, LONGEST_OPTION)}`, String(index), false, index === this.#pair[side]);
      byId(id).replaceChildren(...lines.map(option));
    });
    markLines((index) => (this.#pair.includes(index) ? "picked" : ""));

    /** @type {Why} */
    const why = await ask("whyPicked", { firstLine: this.#pair[0], secondLine: this.#pair[1] });
    byId("why-body").replaceChildren(
      element("p", "lead", why.summary),
      ...why.cases.flatMap(({ title, chain }) => [...(title ? [element("h3", "", title)] : []), chainOf(chain)]),
      ...why.notes.map((note) => element("p", "quiet", note)),
    );
  }
}

/** @param {string[]} sentences */
export function chainOf(sentences) {
  return element("ol", "chain", ...sentences.map((sentence) => element("li", "", sentence)));
}
