// https://www.w3.org/WAI/ARIA/apg/patterns/tabs/

import { byId, setText } from "../../web/page/dom.mjs";
import { startWaiting, stopWaiting } from "./waiting.mjs";

/** @import {Words} from "../../web/page/words.mjs" */

const LINGER_MS = 250;

/**
 * Unless it is ready, what the open tab shows is out of date, and gives way to a remark.
 * @param {"ready" | "working" | "nothingToShow"} state
 * @param {Words} words
 * @param {HTMLElement[]} errors These take the place of the whole tab.
 */
export function setTabState(state, words, errors = []) {
  const panels = byId("tab-panels");
  if (state === "ready") stopWaiting(panels);
  else startWaiting(panels, LINGER_MS);
  panels.ariaBusy = String(state === "working");
  panels.classList.toggle("idle", state === "nothingToShow");
  panels.hidden = errors.length > 0;
  setText(byId("tab-wait"), words.say(state === "ready" ? "working" : state));
  byId("tab-error").hidden = errors.length === 0;
  byId("tab-error").replaceChildren(...errors);
}

export class Tabs {
  current = "steps";
  #tabs = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[role=tab]"))];

  /** @param {(name: string) => void} onChoose */
  constructor(onChoose) {
    this.#tabs.forEach((tab, at, all) => {
      tab.addEventListener("click", () => onChoose(tab.id.replace("-tab", "")));
      tab.addEventListener("keydown", (event) => {
        const wanted = { ArrowLeft: at - 1, ArrowRight: (at + 1) % all.length, Home: 0, End: -1 }[event.key];
        if (wanted === undefined || event.altKey) return;
        event.preventDefault();
        all.at(wanted)?.focus();
        all.at(wanted)?.click();
      });
    });
  }

  /** @param {string} name */
  select(name) {
    // What a closed tab holds may be about another snippet.
    if (name !== this.current) startWaiting(byId("tab-panels"), 0);
    this.current = name;
    for (const tab of this.#tabs) {
      const isChosen = tab.id === `${name}-tab`;
      tab.ariaSelected = String(isChosen);
      tab.tabIndex = isChosen ? 0 : -1;
      byId(tab.getAttribute("aria-controls") ?? "").hidden = !isChosen;
    }
  }
}
