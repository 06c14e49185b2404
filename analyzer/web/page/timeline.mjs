// Numbers the moments of a trace: the start of each step, each of its events, and the end. It knows no rule of the
// loop, and only looks up when the trace says that something came or went.

/** @import {Place, Trace} from "./data.mjs" */

/**
 * @typedef {{step: number, event: number}} Moment `event` is -1 at the start of a step.
 * @typedef {{job: number, from: number, to: number}} Stay A job's time in a queue; `to` is not part of it.
 */

const QUEUE_ORDER = "script nextTick microtask task timer poll immediate close frame idle exit waiting".split(" ");

export class Timeline {
  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    /** @type {Moment[]} */
    this.moments = [];
    /** @type {number[]} The first moment of each step, and then the last moment of all. */
    this.starts = [];
    /** @type {number[]} The moment of each printed line. */
    this.printed = [];
    /** @type {Map<string, Stay[]>} */
    this.queues = new Map(QUEUE_ORDER.map((queue) => [queue, []]));
    /** @type {Map<number, Stay>} */
    this.latestStay = new Map();

    trace.steps.forEach((_, step) => this.#addStep(step));
    this.last = this.moments.push({ step: trace.steps.length, event: -1 }) - 1;
    this.starts.push(this.last);
    const runsIn = (/** @type {Stay} */ stay) => trace.jobs[stay.job].started_in ?? trace.steps.length;
    for (const [queue, stays] of this.queues) {
      stays.sort((one, other) => runsIn(one) - runsIn(other));
      if (stays.length === 0 && queue !== "microtask") this.queues.delete(queue);
    }
  }

  /** @param {number} step */
  #addStep(step) {
    const { job, events } = this.trace.steps[step];
    this.starts.push(this.moments.push({ step, event: -1 }) - 1);
    if (job !== null) this.#move(job, null);
    events.forEach(({ kind, job, index }, event) => {
      this.moments.push({ step, event });
      if (index !== undefined) this.printed[index] = this.moments.length - 1;
      if (job === undefined) return;
      this.#move(job, kind === "waits" ? "waiting" : kind === "queued" ? this.trace.jobs[job].queue : null);
    });
  }

  /**
   * @param {number} job
   * @param {string | null} queue
   */
  #move(job, queue) {
    const now = this.moments.length - 1;
    const left = this.latestStay.get(job);
    if (left) left.to = Math.min(left.to, now);
    if (queue === null) return;
    const stay = { job, from: now, to: Infinity };
    this.latestStay.set(job, stay);
    this.queues.get(queue)?.push(stay);
  }

  /**
   * Next first.
   * @param {string} queue
   * @param {number} at
   */
  jobsIn(queue, at) {
    return (this.queues.get(queue) ?? []).filter(({ from, to }) => from <= at && at < to).map(({ job }) => job);
  }

  /**
   * The first moment after that many events of a step.
   * @param {number | null} step
   * @param {number | null} events
   */
  momentAfter(step, events) {
    return step === null || events === null ? Infinity : this.starts[step] + 1 + events;
  }

  /**
   * The event that has the place and the stack of a moment. A remark has neither, and leads up to the next event.
   * @param {number} at
   */
  placedEvent(at) {
    const { step, event } = this.moments[at];
    return event < 0 ? undefined : this.trace.steps[step].events.find((one, index) => index >= event && one.stack);
  }

  /**
   * The place that runs at a moment, and those that called it.
   * @param {number} at
   * @returns {{running: Place | undefined, callers: Place[]}}
   */
  placesAt(at) {
    const event = this.placedEvent(at);
    // With an empty stack an event has no place of its own.
    return { running: event?.depth ? event : this.runningJob(at), callers: event?.stack?.slice(0, -1) ?? [] };
  }

  /**
   * The job that runs at a moment, if one does.
   * @param {number} at
   */
  runningJob(at) {
    const id = this.trace.steps[this.moments[at].step]?.job ?? null;
    return id === null ? undefined : { id, ...this.trace.jobs[id] };
  }
}
