// The state of the runtime at one moment: its phase and clock, the stack, the queues and the promises.

import { byId, element, reveal } from "./dom.mjs";
import { placeText } from "./story.mjs";

/** @import {Host} from "./data.mjs" */
/** @import {Scene} from "./story.mjs" */

const MOST_JOBS = 8;
const MOST_PROMISES = 24;
const USUAL_PHASES = { node: ["timer", "poll", "immediate", "close"], browser: ["task", "timer", "frame", "idle"] };

/**
 * @param {Scene} scene
 * @param {Host} host
 */
export function drawLoop({ timeline, at, words }, host) {
  const { steps } = timeline.trace;
  const step = steps[Math.min(timeline.moments[at].step, steps.length - 1)];
  const phases = new Set(["script", ...USUAL_PHASES[host]]);
  for (const { phase } of steps) phases.add(phase);
  const items = [...phases].map((phase) => {
    const item = element("li", "", words.say(`phase.${phase}`));
    item.dataset.queue = phase;
    if (at < timeline.last && phase === step.phase) item.ariaCurrent = "step";
    return item;
  });
  byId("phases").replaceChildren(...items);
  byId("clock").textContent = words.say("milliseconds", Number((step?.clock_ms ?? 0).toFixed(1)));
}

/**
 * @param {Scene} scene
 * @param {number} id
 */
function jobChip({ timeline, words }, id) {
  const job = timeline.trace.jobs[id];
  const label = job.queue === "script" ? words.say("job.script") : words.of(job.label);
  const chip = element("div", job.hidden ? "chip hidden" : "chip", element("span", "", label));
  if (!label.includes(job.api) && job.queue !== "script") chip.append(element("small", "", job.api));
  chip.title = `${label} · ${job.hidden ? words.say("hidden") : `${job.api} ${placeText(job)}`}`;
  chip.dataset.job = String(id);
  chip.dataset.queue = job.queue;
  return chip;
}

/** @param {Scene} scene */
export function drawStack(scene) {
  const { timeline, at, words } = scene;
  const job = timeline.runningJob(at);
  const { stack = [], depth = 0 } = timeline.placedEvent(at) ?? {};
  // The script's own frame would repeat its chip.
  const own = job?.queue === "script" && depth === stack.length ? 1 : 0;
  /** @type {HTMLElement[]} */
  const rows = stack
    .slice(own)
    .map((frame) =>
      element("div", "frame", element("span", "", words.of(frame.name)), element("small", "", placeText(frame))),
    );
  if (depth > stack.length) rows.unshift(element("p", "quiet", words.say("more", depth - stack.length)));
  if (job) rows.unshift(jobChip(scene, job.id));
  byId("stack").replaceChildren(...(rows.length > 0 ? rows : [element("p", "quiet", words.say("empty"))]));
  reveal(byId("stack"), rows.at(-1));
}

/** @param {Scene} scene */
export function drawQueues(scene) {
  const { timeline, at, words } = scene;
  const lanes = [...timeline.queues.keys()].map((queue) => {
    const jobs = timeline.jobsIn(queue, at);
    const chips = element("div", "chips", ...jobs.slice(0, MOST_JOBS).map((id) => jobChip(scene, id)));
    if (jobs.length > MOST_JOBS) chips.append(element("p", "quiet", words.say("more", jobs.length - MOST_JOBS)));
    if (jobs.length === 0) chips.append(element("p", "quiet", words.say("empty")));
    const lane = element("div", "lane", element("h3", "", words.say(`queue.${queue}`)), chips);
    lane.dataset.queue = queue;
    return lane;
  });
  byId("queues").replaceChildren(...lanes);
}

/** @param {Scene} scene */
export function drawPromises({ timeline, at, words }) {
  const made = timeline.trace.promises.filter(
    ({ made_in, made_after }) => timeline.momentAfter(made_in, made_after) <= at,
  );
  /** @type {HTMLElement[]} */
  const rows = made.slice(-MOST_PROMISES).map((promise) => {
    const settled = timeline.momentAfter(promise.settled_in, promise.settled_after);
    const state = settled <= at ? promise.state : "pending";
    const label = element("span", "", words.of(promise.label));
    label.title = words.of(promise.label);
    const isNews = settled === at || timeline.momentAfter(promise.made_in, promise.made_after) === at;
    return element("div", `promise ${state}${isNews ? " news" : ""}`, label, element("b", "", words.say(state)));
  });
  if (made.length > rows.length) rows.unshift(element("p", "quiet", words.say("more", made.length - rows.length)));
  byId("promises").replaceChildren(...(rows.length > 0 ? rows : [element("p", "quiet", words.say("noneYet"))]));
  reveal(byId("promises"), byId("promises").querySelector(".news"));
}
