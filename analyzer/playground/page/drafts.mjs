// What was typed. Each draft is a record of its own, and each tab also keeps a copy of the one that it works on.

import { BLANK } from "./link.mjs";
import { Shelf } from "./storage.mjs";

/** @import {Sheet} from "./link.mjs" */

/** @typedef {Sheet & {id: string, saved: number}} Draft An empty `id` stands for no record. */

/**
 * @param {any} record
 * @returns {Draft | undefined}
 */
function asDraft(record) {
  const template = { ...BLANK, id: "", saved: 0 };
  const isWhole = Object.entries(template).every(([name, value]) => typeof record?.[name] === typeof value);
  return isWhole ? record : undefined;
}

export class Drafts {
  #shared = new Shelf("localStorage");
  #tab = new Shelf("sessionStorage");

  /** Newest first. */
  all() {
    const names = this.#shared.names().filter((name) => name.startsWith("draft."));
    const drafts = names.flatMap((name) => asDraft(this.#shared.read(name)) ?? []);
    return drafts.sort((one, other) => other.saved - one.saved);
  }

  /** This tab's draft. A new tab starts from the newest, but as a copy: another tab may be working on it. */
  resume() {
    const own = asDraft(history.state?.draft) ?? asDraft(this.#tab.read("tab"));
    if (own) return own;
    const newest = this.all().at(0);
    return newest && this.adopt({ ...newest, id: "" });
  }

  /**
   * Makes it this tab's draft.
   * @param {Draft} draft
   */
  adopt(draft) {
    // An entry of the history outlives a reload too, but browsers ration changes to it.
    const state = this.#tab.write("tab", draft) ? null : { draft };
    if (state || history.state || location.hash) setAddress("", state);
    return draft;
  }

  /**
   * @param {Sheet} sheet
   * @param {Draft | undefined} earlier What it is an edit of.
   * @returns {{draft: Draft, isKept: boolean}} `isKept` says whether it will outlast the tab.
   */
  save(sheet, earlier) {
    const stored = earlier && this.#shared.read(`draft.${earlier.id}`);
    // If another tab has changed the record since, the two go separate ways.
    const isOurs = stored && stored.saved === earlier.saved && stored.code === earlier.code;
    const id = isOurs ? earlier.id : crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    const draft = this.adopt({ ...sheet, id, saved: Date.now() });
    if (sheet.code.trim()) return { draft, isKept: this.keep(draft) };
    // To clear the editor is to start another draft, so the record stays as it was.
    return { draft: this.adopt({ ...draft, id: "" }), isKept: true };
  }

  /** @param {Draft} draft */
  keep(draft) {
    return this.#shared.write(`draft.${draft.id}`, draft);
  }

  /** @param {Draft} draft */
  remove({ id }) {
    this.#shared.remove(`draft.${id}`);
  }
}

/**
 * Changes the address without a new entry in the history.
 * @param {string} hash
 * @param {object | null} state
 */
export function setAddress(hash, state = null) {
  try {
    history.replaceState(state, "", location.pathname + location.search + hash);
  } catch {
    // Safari and Firefox throw when this is called too often. The next edit tries again.
  }
}
