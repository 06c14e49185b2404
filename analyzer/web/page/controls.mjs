// The bar that moves through a run, and its keys.

import { byId, element, onInput } from "./dom.mjs";

/** @import {Stepper} from "./stepper.mjs" */
/** @import {Scene} from "./story.mjs" */

const MOST_SEGMENTS = 200;

/** @type {Record<string, (stepper: Stepper, byStep: boolean) => void>} By the id of the button. */
const ACTIONS = {
  first: (stepper) => stepper.goTo(0),
  back: (stepper, byStep) => (byStep ? stepper.previousStep() : stepper.goTo(stepper.at - 1)),
  play: (stepper) => stepper.playOrPause(),
  forward: (stepper, byStep) => (byStep ? stepper.nextStep() : stepper.goTo(stepper.at + 1)),
  last: (stepper) => stepper.goTo(Infinity),
};

/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "forward", End: "last" };
const OUT_OF_USE = "[hidden], [aria-busy=true], .idle";
const HAS_KEYS_OF_ITS_OWN = "[contenteditable], textarea, input:not(#scrubber), [role=tab], dialog";

/** @param {Stepper} stepper */
export function listenToControls(stepper) {
  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button || button.closest(OUT_OF_USE)) return;
    // After a click with the mouse, Space should play rather than press this button again.
    if (event.detail > 0) button.blur();
    if (button.dataset.moment) stepper.goTo(Number(button.dataset.moment));
    else ACTIONS[button.id]?.(stepper, event.shiftKey);
  });

  onInput("scrubber", (moment) => stepper.goTo(Number(moment)));
  onInput("speed", (speed) => (stepper.speed = Number(speed)));

  document.addEventListener("keydown", (event) => {
    const action = KEYS[event.key];
    const target = /** @type {Element} */ (event.target);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest(HAS_KEYS_OF_ITS_OWN) || byId("play").closest(OUT_OF_USE)) return;
    if (action === "play" && target.matches("button, select")) return;
    event.preventDefault();
    ACTIONS[action](stepper, event.shiftKey);
  });
}

/** @param {Scene} scene */
export function drawPosition({ timeline, at }) {
  Object.assign(byId("scrubber"), { max: timeline.last, value: at, ariaValueText: byId("step").textContent });
  byId("timeline").style.setProperty("--done", String(at / Math.max(1, timeline.last)));
  for (const id of ["first", "back"]) byId(id).ariaDisabled = String(at === 0);
  for (const id of ["forward", "last"]) byId(id).ariaDisabled = String(at === timeline.last);
}

/**
 * A segment for each step, in the colour of its queue, and a dot for each printed line. A long run is sampled.
 * @param {Scene} scene
 */
export function drawTrack({ timeline }) {
  const { starts, printed, last, trace } = timeline;
  const share = (/** @type {number} */ moments) => `${(100 * moments) / last}%`;
  const parts = [];
  for (let from = 0; from < last;) {
    const reached = timeline.moments[Math.min(last - 1, from + Math.floor(last / MOST_SEGMENTS))].step;
    const segment = element("i", "segment");
    segment.dataset.queue = timeline.runningJob(from)?.queue ?? "exit";
    segment.style.left = share(from);
    segment.style.width = share(starts[reached + 1] - from);
    parts.push(segment);
    from = starts[reached + 1];
  }
  const moved = new Set(trace.moved.slice(0, MOST_SEGMENTS));
  printed.forEach((moment, index) => {
    if (printed.length > MOST_SEGMENTS && !moved.has(index)) return;
    const dot = element("i", moved.has(index) ? "dot moved" : "dot");
    dot.style.left = share(moment);
    parts.push(dot);
  });
  byId("track").replaceChildren(...parts);
}
