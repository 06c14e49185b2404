// The page's state: a runtime, one of its orders, and a moment of that.

import { drawMenus, drawNotices, drawTrack } from "./choices.mjs";
import { unpack } from "./data.mjs";
import { byId, withMotion } from "./dom.mjs";
import { drawLoop, drawPromises, drawQueues, drawStack } from "./machine.mjs";
import { SourceView } from "./source.mjs";
import { drawConsole, drawStory } from "./story.mjs";
import { Timeline } from "./timeline.mjs";
import { Words } from "./words.mjs";

const BEAT_MS = 1100;
const QUICKEST_MOTION_MS = 250;

export class Stepper {
  at = 0;
  speed = 1;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextBeat;

  /** @param {string} json */
  constructor(json) {
    const { data, traceOf } = unpack(json);
    this.data = data;
    this.traceOf = traceOf;
    this.words = new Words(data.words, data.language);
    this.source = new SourceView(data.sources);
    this.runtime = data.runtimes[0];
    this.order = this.runtime.orders.at(0);
    this.timeline = new Timeline(traceOf(undefined));
    this.choose(data.runtime, data.order);
  }

  /**
   * Stays at the same step, or at the end, so that two runs can be compared there.
   * @param {string} name
   * @param {number} index
   */
  choose(name, index) {
    const step = this.at > 0 && this.at === this.timeline.last ? Infinity : this.timeline.moments[this.at].step;
    this.runtime = this.data.runtimes.find((runtime) => runtime.name === name) ?? this.runtime;
    this.order = this.runtime.orders.find((order) => order.index === index) ?? this.runtime.orders.at(0);
    this.timeline = new Timeline(this.traceOf(this.order));
    this.at = this.timeline.starts[step] ?? this.timeline.last;
    this.#drawAll();
  }

  switchLanguage() {
    this.words.language = this.words.language === "en" ? "zh" : "en";
    this.#drawAll();
  }

  /** @param {number} moment */
  goTo(moment) {
    this.#setPlaying(false);
    this.#moveTo(moment, Math.abs(moment - this.at) === 1);
  }

  nextStep() {
    this.goTo(this.timeline.starts[this.timeline.moments[this.at].step + 1] ?? this.at);
  }

  previousStep() {
    this.goTo(this.timeline.starts[this.timeline.moments[Math.max(0, this.at - 1)].step]);
  }

  playOrPause() {
    if (this.#nextBeat !== undefined) return this.#setPlaying(false);
    if (this.at === this.timeline.last) {
      this.#moveTo(0, false);
      this.#setPlaying(true);
    } else {
      this.#beat();
    }
  }

  #beat() {
    this.#moveTo(this.at + 1, BEAT_MS / this.speed > QUICKEST_MOTION_MS);
    this.#setPlaying(this.at < this.timeline.last);
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearTimeout(this.#nextBeat);
    this.#nextBeat = isPlaying ? setTimeout(() => this.#beat(), BEAT_MS / this.speed) : undefined;
    byId("play").classList.toggle("playing", isPlaying);
    this.words.hint(byId("play"), isPlaying ? "pause" : "play");
  }

  /**
   * @param {number} moment
   * @param {boolean} isAnimated
   */
  #moveTo(moment, isAnimated) {
    this.at = Math.max(0, Math.min(moment, this.timeline.last));
    if (isAnimated) withMotion(() => this.#drawMoment());
    else this.#drawMoment();
  }

  #drawAll() {
    this.words.labelPage();
    this.#setPlaying(false);
    drawMenus(this);
    drawNotices(this);
    drawTrack(this);
    this.#drawMoment();
  }

  #drawMoment() {
    const { timeline, at } = this;
    drawStory(this);
    drawLoop(this, this.runtime.host);
    drawStack(this);
    drawQueues(this);
    drawPromises(this);
    drawConsole(this);
    const event = timeline.placedEvent(at);
    // With an empty stack an event has no place of its own.
    const place = event?.depth ? event : timeline.runningJob(at);
    this.source.show(place, event?.stack?.slice(0, -1) ?? []);
    Object.assign(byId("scrubber"), { max: timeline.last, value: at, ariaValueText: byId("step").textContent });
    byId("timeline").style.setProperty("--done", String(at / Math.max(1, timeline.last)));
    for (const id of ["first", "back"]) byId(id).ariaDisabled = String(at === 0);
    for (const id of ["forward", "last"]) byId(id).ariaDisabled = String(at === timeline.last);
  }
}
