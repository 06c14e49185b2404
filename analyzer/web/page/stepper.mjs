// A moment of one trace, and the panels that show it. The page around them supplies the source and the console.

import { drawPosition, drawTrack, listenToControls } from "./controls.mjs";
import { NO_TRACE } from "./data.mjs";
import { byId, withMotion } from "./dom.mjs";
import { drawLoop, drawPromises, drawQueues, drawStack } from "./machine.mjs";
import { drawStory } from "./story.mjs";
import { Timeline } from "./timeline.mjs";

/** @import {Host, Trace} from "./data.mjs" */
/** @import {Scene} from "./story.mjs" */
/** @import {Words} from "./words.mjs" */

const BEAT_MS = 1100;
const QUICKEST_MOTION_MS = 250;

export class Stepper {
  at = 0;
  speed = 1;
  timeline = new Timeline(NO_TRACE);
  /** @type {Host} */
  #host = "node";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextBeat;
  #onMove;

  /**
   * @param {Words} words
   * @param {(scene: Scene) => void} onMove Called after each move, but not for a new trace.
   */
  constructor(words, onMove) {
    this.words = words;
    this.#onMove = onMove;
    listenToControls(this);
  }

  /**
   * Stays at the same step, or at the end, so that two runs can be compared there.
   * @param {Trace} trace
   * @param {Host} host
   */
  load(trace, host) {
    const step = this.at > 0 && this.at === this.timeline.last ? Infinity : this.timeline.moments[this.at].step;
    this.#host = host;
    this.timeline = new Timeline(trace);
    this.at = this.timeline.starts[step] ?? this.timeline.last;
    this.redraw();
  }

  redraw() {
    this.pause();
    drawTrack(this);
    this.#drawMoment();
  }

  pause() {
    this.#setPlaying(false);
  }

  /** @param {number} moment */
  goTo(moment) {
    this.pause();
    this.#moveTo(moment, Math.abs(moment - this.at) === 1);
  }

  nextStep() {
    this.goTo(this.timeline.starts[this.timeline.moments[this.at].step + 1] ?? this.at);
  }

  previousStep() {
    this.goTo(this.timeline.starts[this.timeline.moments[Math.max(0, this.at - 1)].step]);
  }

  playOrPause() {
    if (this.#nextBeat !== undefined) return this.pause();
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
    this.#onMove(this);
  }

  #drawMoment() {
    drawStory(this);
    drawLoop(this, this.#host);
    drawStack(this);
    drawQueues(this);
    drawPromises(this);
    drawPosition(this);
  }
}
