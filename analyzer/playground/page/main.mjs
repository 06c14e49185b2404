// The playground. A link in the address is shown as it is; without one, the page shows this tab's draft. The first
// edit turns a link into a new draft, so opening something never overwrites anything.

import { byId, element, onInput, switchTheme } from "../../web/page/dom.mjs";
import { Words } from "../../web/page/words.mjs";
import { Analyst } from "./analyst.mjs";
import { Drafts, setAddress } from "./drafts.mjs";
import { Editor } from "./editor/editor.mjs";
import { drawLesson, showDrafts, showGallery } from "./library.mjs";
import { BLANK, linkTo, readLink } from "./link.mjs";
import { Shelf } from "./storage.mjs";
import { Workbench } from "./workbench.mjs";

/** @import {Draft} from "./drafts.mjs" */
/** @import {Sheet} from "./link.mjs" */

const MOST_SEEDS = 100_000;

/** @type {import("./replies.mjs").Site} */
const site = JSON.parse(byId("site").textContent ?? "");
const analyst = new Analyst(site);
const shelf = new Shelf("localStorage");
const words = new Words(site.words, "en");
const drafts = new Drafts();
const editor = new Editor(byId("editor"), (code) => change({ code }));
const workbench = new Workbench({ words, analyst, editor }, (runtime) => change({ runtime }));
const menu = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (byId(id));

/** @type {Draft | undefined} What the sheet is saved as, unless it is an unedited link. */
let draft;
let puzzleSearch = new AbortController();

/**
 * @param {string} [name] None takes the notice away.
 * @param {HTMLElement[]} more
 */
function notify(name, ...more) {
  if (!name) return byId("notices").replaceChildren();
  const text = element("span", "", words.say(name));
  text.dataset.word = name;
  byId("notices").replaceChildren(element("p", more.length > 0 ? "" : "error", text, ...more));
}

/**
 * @param {Sheet} sheet
 * @param {boolean} isNew
 */
function show(sheet, isNew) {
  puzzleSearch.abort();
  workbench.show(sheet, isNew);
  menu("kind-of-file").value = sheet.kind;
  menu("runtime").value = sheet.runtime;
  byId("quiz").ariaPressed = String(sheet.quiz);
  byId("quiz-bar").hidden = !sheet.quiz;
  drawLesson(site.gallery, sheet, words);
}

/**
 * @param {Sheet} wanted
 * @param {Draft} [savedAs]
 */
function open(wanted, savedAs) {
  const offers = (/** @type {string} */ id, /** @type {string} */ value) =>
    [...menu(id).options].some((option) => option.value === value);
  const kind = offers("kind-of-file", wanted.kind) ? wanted.kind : BLANK.kind;
  const runtime = offers("runtime", wanted.runtime) ? wanted.runtime : BLANK.runtime;
  notify(kind === wanted.kind && runtime === wanted.runtime ? undefined : "unknownPart");
  draft = savedAs;
  editor.open(wanted.code);
  show({ code: editor.code, kind, runtime, quiz: wanted.quiz }, true);
}

function openAddress() {
  const link = readLink(location.hash);
  if (link === "damaged") {
    open(BLANK);
    return notify("damagedLink");
  }
  if (link) return open(link);
  const resumed = drafts.resume();
  open(resumed ?? { ...BLANK, ...site.gallery[0] }, resumed);
}

/** @param {Partial<Sheet>} changes */
function change(changes) {
  const sheet = { ...workbench.sheet, ...changes };
  show(sheet, false);
  if (!draft && changes.code === undefined) return setAddress(linkTo(sheet));
  const saved = drafts.save(sheet, draft);
  draft = saved.draft;
  const notice = saved.isKept ? undefined : "notKept";
  if (byId("notices").querySelector("span")?.dataset.word !== notice) notify(notice);
}

async function share() {
  const link = linkTo(workbench.sheet);
  setAddress(link);
  const field = Object.assign(element("input", ""), { value: location.href.split("#")[0] + link, readOnly: true });
  field.ariaLabel = words.say("share");
  try {
    await navigator.clipboard.writeText(field.value);
    notify("copied", field);
  } catch {
    notify("copyThis", field);
    field.select();
  }
}

async function newPuzzle() {
  puzzleSearch.abort();
  const { signal } = (puzzleSearch = new AbortController());
  const request = { call: "puzzle", seed: Math.floor(Math.random() * MOST_SEEDS), level: Number(menu("level").value) };
  try {
    const [{ code }] = await analyst.ask(request, signal);
    location.hash = linkTo({ code, quiz: true });
  } catch {
    if (!signal.aborted) notify("noPuzzle");
  }
}

/** @param {object} changes */
function saveSettings(changes) {
  shelf.write("settings", { ...shelf.read("settings"), ...changes });
}

/** @type {Record<string, () => void>} By the id of the button. */
const ACTIONS = {
  "show-gallery": () => showGallery(site.gallery, workbench.sheet.quiz, words),
  "show-drafts": () => showDrafts(drafts, words, (chosen) => open(chosen, drafts.adopt(chosen))),
  quiz: () => change({ quiz: !workbench.sheet.quiz }),
  "new-puzzle": newPuzzle,
  share,
  theme: () => saveSettings({ theme: switchTheme() }),
  language: () => {
    words.switchLanguage();
    saveSettings({ language: words.language });
    drawLesson(site.gallery, workbench.sheet, words);
    workbench.refresh();
  },
};

for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);
onInput("kind-of-file", (kind) => change({ kind }));
onInput("runtime", (runtime) => change({ runtime }));
addEventListener("hashchange", openAddress);

const { language = navigator.language, theme } = shelf.read("settings") ?? {};
words.language = String(language).startsWith("zh") ? "zh" : "en";
if (theme === "light" || theme === "dark") document.documentElement.style.colorScheme = theme;
menu("runtime").append(...site.runtimes.map((name) => new Option(name, name)));
words.labelPage();
openAddress();
