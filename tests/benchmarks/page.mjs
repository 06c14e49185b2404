// usage: node tests/benchmarks/page.mjs
// How large the page of a 10,000-step run is, and how long Chromium takes to draw a moment of it, layout included.
/* global document */

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../outputs/chromium.mjs";
import { PROGRAM, run, scratchFolder } from "../outputs/program.mjs";

const RUNS = {
  "one await after another": "(async () => { for (let i = 0; i < 9999; i++) console.log(await i); })()",
  "all queued at once": "for (let i = 0; i < 9999; i++) Promise.resolve(i).then(console.log)",
};

/** @param {number} count */
async function timeMoments(count) {
  const scrubber = /** @type {HTMLInputElement} */ (document.getElementById("scrubber"));
  const times = [];
  for (let index = 0; index < count; index++) {
    await new Promise((resolve) => globalThis.requestAnimationFrame(resolve));
    const start = performance.now();
    scrubber.value = String(Math.floor((index * Number(scrubber.max)) / count));
    scrubber.dispatchEvent(new Event("input", { bubbles: true }));
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other);
}

const file = path.join(scratchFolder(), "page.html");
const browser = await launchChromium();
const page = await browser.newPage();
await page.setViewport({ width: 1280, height: 800 });
const session = await page.createCDPSession();
await session.send("Performance.enable");
// The page's own use of the processor, which a loaded machine stretches less than it does the time.
async function threadSeconds() {
  const { metrics } = await session.send("Performance.getMetrics");
  return metrics.find((metric) => metric.name === "ThreadTime")?.value ?? NaN;
}
for (const [name, code] of Object.entries(RUNS)) {
  run(PROGRAM, ["view", "-e", code, "-o", file]);
  const start = performance.now();
  await page.goto(pathToFileURL(file).href);
  const opening = performance.now() - start;
  const before = await threadSeconds();
  const times = await page.evaluate(timeMoments, 100);
  const work = ((await threadSeconds()) - before) * 10;
  const size = `${(fs.statSync(file).size / 1e6).toFixed(1)} MB, opens in ${opening.toFixed(0)} ms`;
  console.log(`${name}: ${size}; a moment takes ${times[50].toFixed(1)} ms (median), ${work.toFixed(1)} ms of CPU`);
}
await browser.close();
