// The page that `loopcast view` writes: the stepper, on one of the traces that the page holds.

import { drawMenus, drawNotices } from "./choices.mjs";
import { unpack } from "./data.mjs";
import { byId, onInput, switchTheme } from "./dom.mjs";
import { SourceView } from "./source.mjs";
import { Stepper } from "./stepper.mjs";
import { drawConsole } from "./story.mjs";
import { Words } from "./words.mjs";

const { data, traceOf } = unpack(byId("data").textContent ?? "");
const words = new Words(data.words, data.language);
const sourceView = new SourceView(data.sources);
const stepper = new Stepper(words, drawSourceAndConsole);
let runtime = data.runtimes[0];
let order = runtime.orders.at(0);

function drawSourceAndConsole() {
  sourceView.show(stepper.timeline.placesAt(stepper.at));
  drawConsole(stepper);
}

function drawChoice() {
  const choice = { data, runtime, order, timeline: stepper.timeline, words };
  drawMenus(choice);
  drawNotices(choice);
  drawSourceAndConsole();
}

/**
 * @param {string} name
 * @param {number} index
 */
function choose(name, index) {
  runtime = data.runtimes.find((listed) => listed.name === name) ?? runtime;
  order = runtime.orders.find((listed) => listed.index === index) ?? runtime.orders.at(0);
  stepper.load(traceOf(order), runtime.host);
  drawChoice();
}

onInput("runtime", (name) => choose(name, 0));
onInput("order", (index) => choose(runtime.name, Number(index)));
byId("theme").addEventListener("click", switchTheme);
byId("language").addEventListener("click", () => {
  words.switchLanguage();
  stepper.redraw();
  drawChoice();
});

byId("file").textContent = data.file;
document.title = `${data.file} · loopcast`;
words.labelPage();
choose(data.runtime, data.order);
