// Keeps the output and the open tab in step with the sheet. Whatever waits for the core is marked `aria-busy`, and a
// reply about an earlier sheet is never drawn.

import { byId, element, onInput, setText } from "../../web/page/dom.mjs";
import { StartError } from "./analyst.mjs";
import { BLANK } from "./link.mjs";
import { clickedLine } from "./log.mjs";
import { clearOutput, diagnosticRow, drawDifference, drawOutput, markLines } from "./output.mjs";
import { CheckPanel } from "./panels/check.mjs";
import { ColumnsPanel } from "./panels/columns.mjs";
import { FormPanel } from "./panels/form.mjs";
import { StepsPanel } from "./panels/steps.mjs";
import { WhyPanel } from "./panels/why.mjs";
import { Tabs, setTabState } from "./tabs.mjs";
import { startWaiting, stopWaiting } from "./waiting.mjs";

/** @import {Words} from "../../web/page/words.mjs" */
/** @import {Analyst} from "./analyst.mjs" */
/** @import {Editor} from "./editor/editor.mjs" */
/** @import {Sheet} from "./link.mjs" */
/** @import {Panel} from "./panels/panel.mjs" */
/** @import {Column, Forecast} from "./replies.mjs" */

// An old answer fades, and then it goes.
const FADE_MS = 60;
const PATIENCE_MS = 250;
// The tab waits this long after an answer, so that it does not hold up the frame that shows it.
const TAB_DELAY_MS = 30;
const ANSWER_HOLDERS = "#sentence, #events, #stack, #queues, #promises, #track, [data-holds-answer]";

export class Workbench {
  sheet = BLANK;
  #order = 0;
  #isRevealed = false;
  /** @type {Forecast | undefined} Only while it is current. */
  #forecast;
  /** @type {number | undefined} A line for the next tab that is drawn. */
  #picked;
  #round = new AbortController();
  #tabRound = new AbortController();
  #tabs = new Tabs((name) => this.#openTab(name));
  #check;
  /** @type {Record<string, Panel>} */
  #panels;
  #words;
  #analyst;
  #editor;

  /**
   * @param {{words: Words, analyst: Analyst, editor: Editor}} parts
   * @param {(runtime: string) => void} chooseRuntime
   */
  constructor({ words, analyst, editor }, chooseRuntime) {
    this.#words = words;
    this.#analyst = analyst;
    this.#editor = editor;
    const redraw = () => this.#drawTab();
    const stepThrough = (/** @type {Column} */ { runtime, order }, /** @type {number | undefined} */ line) => {
      if (runtime !== this.#forecast?.runtime) chooseRuntime(runtime);
      this.#tabs.select("steps");
      this.#chooseOrder(order);
      this.#picked = line;
    };
    this.#check = new CheckPanel(words, { redraw, onMarked: () => this.#reveal() });
    this.#panels = {
      steps: new StepsPanel(words, editor),
      orders: new ColumnsPanel("orders", words, stepThrough),
      runtimes: new ColumnsPanel("runtimes", words, stepThrough),
      why: new WhyPanel(words, redraw),
      form: new FormPanel(words),
      check: this.#check,
    };
    onInput("order", (index) => this.#chooseOrder(Number(index)));
    byId("console").addEventListener("click", (click) => this.#pick(clickedLine(click)));
    byId("compare").addEventListener("click", () => this.#openTab("runtimes"));
    byId("give-up").addEventListener("click", () => this.#reveal());
  }

  get #isConcealed() {
    return this.sheet.quiz && !this.#isRevealed;
  }

  /**
   * @param {Sheet} sheet
   * @param {boolean} isNew Whether it is another snippet, rather than a change to this one.
   */
  show(sheet, isNew) {
    const earlier = this.sheet;
    this.sheet = sheet;
    this.#order = 0;
    if (isNew || sheet.quiz !== earlier.quiz || sheet.code !== earlier.code) {
      this.#isRevealed = false;
      this.#check.withdraw();
    }
    if (isNew || (sheet.quiz && !earlier.quiz)) this.#check.clear();
    if (isNew || (earlier.quiz && !sheet.quiz)) this.#tabs.select(earlier.quiz ? "steps" : this.#tabs.current);
    this.refresh();
    if (!isNew) return;
    this.#clear("working");
    startWaiting(byId("tab-panels"), 0);
  }

  async refresh() {
    this.#round.abort();
    const { signal } = (this.#round = new AbortController());
    this.#forecast = this.#picked = undefined;
    this.#leaveTab();
    startWaiting(byId("answer-side"), FADE_MS);
    startWaiting(byId("difference"), PATIENCE_MS);
    this.#conceal();
    const patience = setTimeout(() => signal.aborted || this.#clear("working"), PATIENCE_MS);
    try {
      this.#forecast = await this.#ask("forecast", {}, signal);
      this.#drawForecast();
    } catch (error) {
      if (signal.aborted) return;
      this.#clear();
      byId("findings").append(this.#failureRow(error));
      this.#doWithoutForecast(this.#failureRow(error));
    } finally {
      clearTimeout(patience);
      if (!signal.aborted) stopWaiting(byId("answer-side"));
    }
    setTimeout(() => {
      if (signal.aborted) return;
      this.#drawTab();
      this.#drawDifference();
    }, TAB_DELAY_MS);
  }

  /**
   * @param {string} call
   * @param {object} more
   * @param {AbortSignal} signal
   */
  async #ask(call, more, signal) {
    const { code, kind, runtime } = this.sheet;
    const about = { code, file: `snippet.${kind}`, runtime: runtime ? [runtime] : [] };
    const request = { call, ...about, order: this.#order + 1, lang: this.#words.language, ...more };
    return (await this.#analyst.ask(request, signal))[0];
  }

  /** @param {unknown} error */
  #failureRow(error) {
    const { message } = /** @type {Error} */ (error);
    const failure =
      error instanceof StartError
        ? { code: "", message: this.#words.say("cannotStart"), help: message }
        : { code: "limit", message };
    return diagnosticRow({ severity: "error", line: 1, column: 1, ...failure }, () => {});
  }

  /** @param {string} [remark] */
  #clear(remark) {
    clearOutput(...(remark ? [element("p", "quiet", this.#words.say(remark))] : []));
    this.#editor.showFindings([], []);
    byId("order-count").textContent = "";
  }

  // In a quiz the answer is not merely hidden: it is not in the document.
  #conceal() {
    const isConcealed = this.#isConcealed;
    this.#editor.hideComments(isConcealed);
    document.body.classList.toggle("concealed", isConcealed);
    if (!isConcealed) return;
    this.#clear();
    this.#tabs.select("check");
    for (const holder of document.querySelectorAll(ANSWER_HOLDERS)) holder.replaceChildren();
  }

  #reveal() {
    if (!this.#isConcealed || !this.#forecast) return;
    this.#isRevealed = true;
    this.#conceal();
    this.#drawForecast();
    this.#drawDifference();
  }

  #drawForecast() {
    const forecast = /** @type {Forecast} */ (this.#forecast);
    const goTo = this.#editor.goTo.bind(this.#editor);
    this.#order = forecast.order;
    setText(byId("default-runtime"), this.#words.say("defaultRuntime", forecast.default_runtime));
    if (!this.sheet.code.trim()) {
      this.#clear("typeHere");
      return this.#doWithoutForecast();
    }
    // A snippet that cannot be read has no answer to give away.
    if (this.#isConcealed && forecast.log) return;
    drawOutput(forecast, this.#words, goTo);
    this.#editor.showFindings(forecast.calls, forecast.diagnostics);
    setText(byId("order-count"), forecast.orders.length > 1 ? String(forecast.orders.length) : "");
    if (!forecast.log) this.#doWithoutForecast(...forecast.diagnostics.map((one) => diagnosticRow(one, goTo)));
  }

  /** @param {HTMLElement[]} errors A quiz has no output to show them in, so there they take the place of the tab. */
  #doWithoutForecast(...errors) {
    this.#forecast = undefined;
    setTabState("nothingToShow", this.#words, this.#isConcealed ? errors : []);
  }

  // It is an aside, so the page does without it if it would be slow or fails.
  async #drawDifference() {
    const { signal } = this.#round;
    const isWanted = this.#forecast?.is_quick && !this.#isConcealed;
    const reply = isWanted ? await this.#ask("difference", {}, signal).catch(() => {}) : undefined;
    if (!signal.aborted) drawDifference(reply?.text ?? "");
  }

  #leaveTab() {
    this.#tabRound.abort();
    for (const panel of Object.values(this.#panels)) panel.leave?.();
    setTabState("working", this.#words);
  }

  /** @param {string} name */
  #openTab(name) {
    this.#tabs.select(name);
    markLines(() => "");
    this.#editor.showProgress({ running: undefined, callers: [] });
    this.#drawTab();
  }

  async #drawTab() {
    const forecast = this.#forecast;
    if (!forecast) return;
    this.#leaveTab();
    const { signal } = (this.#tabRound = new AbortController());
    const panel = this.#panels[this.#tabs.current];
    const picked = this.#picked;
    this.#picked = undefined;
    try {
      await panel.draw({ sheet: this.sheet, forecast, ask: (call, more = {}) => this.#ask(call, more, signal) });
      signal.throwIfAborted();
      setTabState("ready", this.#words);
      if (picked !== undefined) panel.pick?.(picked);
    } catch (error) {
      if (!signal.aborted) setTabState("ready", this.#words, [this.#failureRow(error)]);
    }
  }

  /** @param {number} index */
  #chooseOrder(index) {
    this.#order = index;
    this.refresh();
  }

  /** @param {number | undefined} index */
  #pick(index) {
    if (index === undefined || !this.#forecast) return;
    const panel = this.#panels[this.#tabs.current];
    if (panel.pick && byId("tab-panels").ariaBusy !== "true") return panel.pick(index);
    this.#picked = index;
    this.#openTab(panel.pick ? this.#tabs.current : "steps");
  }
}
