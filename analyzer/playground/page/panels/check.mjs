import { byId, element } from "../../../web/page/dom.mjs";
import { chainOf } from "./why.mjs";

/** @import {Words} from "../../../web/page/words.mjs" */
/** @import {Mark} from "../replies.mjs" */
/** @import {Topic} from "./panel.mjs" */

const MOST_LABELS = 40;

/**
 * For answering without a keyboard. They are read from the text and sorted, so they tell nothing about the run.
 * @param {string} code
 */
function labelsIn(code) {
  const calls = [...code.matchAll(/console\.log\b(?:\((["'])([^"'\\\n,]{1,40})\1\))?/g)];
  const labels = [...new Set(calls.map((call) => call[2]))];
  return labels.every(Boolean) && labels.length <= MOST_LABELS ? labels.sort() : [];
}

/** A typed answer and its marking. In a quiz, it is all that shows. */
export class CheckPanel {
  #words;
  #field = /** @type {HTMLTextAreaElement} */ (byId("answer"));
  /** @type {string | undefined} It is marked again on another runtime or in another language. */
  #submitted;
  #onMarked;

  /**
   * @param {Words} words
   * @param {{redraw: () => void, onMarked: () => void}} workbench
   */
  constructor(words, { redraw, onMarked }) {
    this.#words = words;
    this.#onMarked = onMarked;
    byId("answer-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submitted = this.#field.value;
      redraw();
    });
    this.#field.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#field.form?.requestSubmit();
    });
    this.#field.addEventListener("input", () => this.withdraw());
  }

  /** Takes the marking away, since the code or the answer has changed. */
  withdraw() {
    this.#submitted = undefined;
    byId("check-body").replaceChildren();
  }

  clear() {
    this.withdraw();
    this.#field.value = "";
  }

  /** @param {Topic} topic */
  async draw({ sheet, forecast, ask }) {
    byId("question").textContent = this.#words.say("question", forecast.runtime);
    byId("labels").replaceChildren(...labelsIn(sheet.code).map((label) => this.#labelButton(label)));
    const answer = this.#submitted;
    if (answer === undefined) return;
    if (!answer.trim()) return byId("check-body").replaceChildren(element("p", "quiet", this.#words.say("noAnswer")));

    /** @type {Mark} */
    const { verdict, message, reasons } = await ask("mark", { answer });
    if (answer !== this.#submitted) return;
    byId("check-body").replaceChildren(element("p", `verdict ${verdict}`, message), chainOf(reasons));
    this.#onMarked();
  }

  /** @param {string} label */
  #labelButton(label) {
    const button = element("button", "chip", label);
    button.type = "button";
    button.addEventListener("click", () => {
      const { value } = this.#field;
      this.#field.value += /(^|[,\n] *)$/.test(value) ? label : `, ${label}`;
      this.withdraw();
    });
    return button;
  }
}
