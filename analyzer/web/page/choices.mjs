// What changes only with the runtime, the order or the language: the menus and the notices.

import { byId, element } from "./dom.mjs";
import { placeText } from "./story.mjs";

/** @import {Order, PageData, Runtime} from "./data.mjs" */
/** @import {Timeline} from "./timeline.mjs" */
/** @import {Words} from "./words.mjs" */

/** @typedef {{data: PageData, runtime: Runtime, order: Order | undefined, timeline: Timeline, words: Words}} Choice */

/**
 * How a runtime stands to the one that the page opens on.
 * @param {Runtime} runtime
 */
function relationOf({ comparable, difference }) {
  return !comparable ? "notCompared" : difference ? "differsFrom" : "sameAs";
}

/** @param {Choice} choice */
export function drawMenus({ data, runtime, order, words }) {
  /** @type {Map<string, HTMLOptGroupElement>} */
  const groups = new Map();
  for (const listed of data.runtimes) {
    const { name, orders, order_count } = listed;
    const isLeftOut = orders.length === 0 && order_count > 0;
    const label = words.say(isLeftOut ? "leftOut" : relationOf(listed), data.runtime);
    const group = groups.get(label) ?? Object.assign(element("optgroup", ""), { label, disabled: isLeftOut });
    group.append(
      new Option(relationOf(listed) === "differsFrom" ? `${name} ≠` : name, name, false, name === runtime.name),
    );
    groups.set(label, group);
  }
  byId("runtime").replaceChildren(...groups.values());

  const options = runtime.orders.map(
    ({ index, title }) => new Option(words.of(title), String(index), false, index === order?.index),
  );
  const leftOut = runtime.order_count - options.length;
  if (leftOut > 0) {
    options.push(
      Object.assign(new Option(`${words.say("more", leftOut)} · ${words.say("leftOut")}`), { disabled: true }),
    );
  }
  byId("order").replaceChildren(...options);
  byId("order-choice").hidden = runtime.order_count < 2;
}

/** @param {Choice} choice */
export function drawNotices({ data, runtime, order, timeline, words }) {
  const notice = (/** @type {string} */ kind, /** @type {string} */ label, /** @type {string} */ text) =>
    element("p", kind, element("b", "", label), element("span", "", text));
  const notices = [];
  if (runtime.difference) {
    notices.push(notice("difference", words.say(relationOf(runtime), data.runtime), words.of(runtime.difference)));
  }
  if (order && order.index > 0) {
    notices.push(notice("difference", words.say("differsFrom", words.say("firstOrder")), words.of(order.title)));
  }
  if (timeline.trace.moved.length > 0) {
    const jump = element("button", "", words.say("toDifference"));
    jump.dataset.moment = String(timeline.printed[timeline.trace.moved[0]]);
    notices.at(-1)?.append(jump);
  }
  for (const diagnostic of runtime.diagnostics) {
    const text = [diagnostic.message, diagnostic.help].flatMap((prose) => (prose ? words.of(prose) : [])).join(" · ");
    notices.push(notice(diagnostic.severity, placeText(diagnostic), text));
  }
  byId("notices").replaceChildren(...notices);
}
