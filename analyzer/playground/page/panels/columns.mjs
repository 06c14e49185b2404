import { byId, element } from "../../../web/page/dom.mjs";
import { clickedLine, logRows } from "../log.mjs";

/** @import {Words} from "../../../web/page/words.mjs" */
/** @import {Column, Columns} from "../replies.mjs" */
/** @import {Topic} from "./panel.mjs" */

/** Logs side by side: those of every order, or of every group of runtimes. */
export class ColumnsPanel {
  #name;
  #words;
  #stepThrough;

  /**
   * @param {"orders" | "runtimes"} name
   * @param {Words} words
   * @param {(column: Column, line?: number) => void} stepThrough
   */
  constructor(name, words, stepThrough) {
    this.#name = name;
    this.#words = words;
    this.#stepThrough = stepThrough;
  }

  /** @param {Topic} topic */
  async draw({ ask }) {
    /** @type {Columns} */
    const { summary, columns } = await ask(`${this.#name}SideBySide`);
    const cards = columns.map((column) => this.#card(column));
    byId(`${this.#name}-body`).replaceChildren(element("p", "lead", summary), element("div", "cards", ...cards));
  }

  /** @param {Column} column */
  #card(column) {
    const card = element(
      "article",
      "card",
      element("header", "", element("h3", "", column.title), element("p", "cause", column.note)),
      element("div", "log", ...logRows(column.log, this.#words)),
      element("button", "link", this.#words.say("stepThrough")),
    );
    card.addEventListener("click", (click) => {
      if (/** @type {Element} */ (click.target).closest("button")) this.#stepThrough(column, clickedLine(click));
    });
    return card;
  }
}
