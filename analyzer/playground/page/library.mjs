// Where snippets come from: the gallery, and the list of drafts.

import { byId, element } from "../../web/page/dom.mjs";
import { linkTo } from "./link.mjs";

/** @import {Words} from "../../web/page/words.mjs" */
/** @import {Draft, Drafts} from "./drafts.mjs" */
/** @import {Sheet} from "./link.mjs" */
/** @import {Example} from "./replies.mjs" */

const PREVIEW_LINES = 3;
const PREVIEW_LENGTH = 400;

/**
 * @param {string} id
 * @param {HTMLElement[]} items
 */
function showDialog(id, items) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  byId(`${id}-list`).replaceChildren(...items);
  dialog.onclick = ({ target }) => {
    if (target === dialog || /** @type {Element} */ (target).closest("a, .open, .close")) dialog.close();
  };
  dialog.onclose = () => byId(`${id}-list`).replaceChildren();
  dialog.showModal();
}

/**
 * In a quiz the rules are left out, as they would give the answers away.
 * @param {Example[]} gallery
 * @param {boolean} quiz
 * @param {Words} words
 */
export function showGallery(gallery, quiz, words) {
  const cards = gallery.map(({ title, rule, code, kind }, at) => {
    const card = element("a", "card", element("h3", "", element("small", "", String(at + 1)), words.of(title)));
    if (!quiz) card.append(element("p", "", words.of(rule)));
    card.href = linkTo({ code, kind, quiz });
    return card;
  });
  showDialog("gallery", cards);
}

/**
 * The rule that a snippet teaches, if it is one of the gallery.
 * @param {Example[]} gallery
 * @param {Sheet} sheet
 * @param {Words} words
 */
export function drawLesson(gallery, { code, kind, quiz }, words) {
  const at = gallery.findIndex((example) => example.code === code && example.kind === kind);
  byId("lesson").hidden = at < 0;
  if (at < 0) return;
  const next = gallery[(at + 1) % gallery.length];
  byId("lesson-title").textContent = words.of(gallery[at].title);
  byId("lesson-rule").textContent = words.of(gallery[at].rule);
  byId("lesson-next").setAttribute("href", linkTo({ code: next.code, kind: next.kind, quiz }));
}

/**
 * @param {Drafts} drafts
 * @param {Words} words
 * @param {(draft: Draft) => void} open
 */
export function showDrafts(drafts, words, open) {
  const rows = drafts.all().map((draft) => {
    const preview = draft.code.trim().slice(0, PREVIEW_LENGTH).split("\n").slice(0, PREVIEW_LINES).join("\n");
    const time = new Date(draft.saved).toLocaleString(document.documentElement.lang);
    const opener = element("button", "open", element("code", "", preview), element("small", "", time));
    opener.addEventListener("click", () => open(draft));
    const remover = element("button", "link", words.say("delete"));
    remover.addEventListener("click", () => {
      opener.disabled = !opener.disabled;
      if (opener.disabled) drafts.remove(draft);
      else drafts.keep(draft);
      remover.textContent = words.say(opener.disabled ? "undo" : "delete");
    });
    return element("div", "card", opener, remover);
  });
  showDialog("drafts", rows.length > 0 ? rows : [element("p", "quiet", words.say("noDrafts"))]);
}
