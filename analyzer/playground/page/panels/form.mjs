import { byId, element } from "../../../web/page/dom.mjs";
import { drawCode } from "../../../web/page/source.mjs";
import { placeText } from "../../../web/page/story.mjs";
import { linkTo } from "../link.mjs";

/** @import {Words} from "../../../web/page/words.mjs" */
/** @import {PromiseForm} from "../replies.mjs" */
/** @import {Topic} from "./panel.mjs" */

const MOST_NOTES = 20;

/** The snippet with async and await rewritten to promises. */
export class FormPanel {
  #words;

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
  }

  /** @param {Topic} topic */
  async draw({ sheet, forecast, ask }) {
    /** @type {PromiseForm} */
    const { code, functions = [], diagnostics } = await ask("lower", { order: null });
    const isRewritten = Boolean(code) && code?.trim() !== sheet.code.trim();
    const notes = [
      ...diagnostics.map(({ message }) => message),
      ...functions.filter(({ reason }) => reason).map((one) => `${placeText(one)}  ${one.reason}`),
    ];
    byId("form-lead").textContent = code ? this.#words.say(isRewritten ? "formLead" : "noAwait", forecast.runtime) : "";
    byId("form-notes").replaceChildren(...notes.slice(0, MOST_NOTES).map((note) => element("p", "quiet", note)));
    byId("form-code").hidden = byId("form-open").hidden = !isRewritten;
    drawCode(byId("form-code"), code?.trimEnd() ?? "", 1);
    byId("form-open").setAttribute("href", linkTo({ ...sheet, code: code ?? "", quiz: false }));
  }
}
