// usage: ./dev playground && node tests/benchmarks/playground.mjs
// The site's gzipped size, and the time in Chromium from a key going down to the new prediction being laid out.
/* global document, MutationObserver */

import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../outputs/chromium.mjs";
import { ROOT } from "../outputs/program.mjs";
import { SITE, linkTo, serveSite } from "../wasm/site.mjs";

const PUZZLES = ["corpus/classics/await-against-then.js", "tests/outputs/snippets/tea.js"];
const KEYS = 60;
const MS_BETWEEN_KEYS = 120;

/** Runs in the page. Each key adds a letter to a printed line, so the output has to change. */
function startTiming() {
  /** @type {number[]} */
  const times = [];
  let pressed = 0;
  document.addEventListener("keydown", (event) => (pressed = event.timeStamp), { capture: true });
  new MutationObserver(() => {
    if (!document.querySelector("#console samp")) return;
    document.body.getBoundingClientRect();
    times.push(performance.now() - pressed);
  }).observe(/** @type {Node} */ (document.getElementById("console")), { childList: true });
  return times;
}

let total = 0;
for (const name of fs.readdirSync(SITE)) {
  const size = gzipSync(fs.readFileSync(path.join(SITE, name))).length;
  total += size;
  console.log(`${(size / 1000).toFixed(0).padStart(6)} KB  ${name}`);
}
console.log(`${(total / 1000).toFixed(0).padStart(6)} KB  in all, gzipped\n`);

const [browser, base] = await Promise.all([launchChromium(), serveSite()]);
for (const puzzle of PUZZLES) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(`${base}index.html${linkTo(`${fs.readFileSync(path.join(ROOT, puzzle), "utf8")}console.log("")`)}`);
  await page.waitForSelector("#console samp");
  const opening = await page.evaluate(() => performance.now());
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  await page.focus(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("End");
  await page.keyboard.up("Control");
  for (let count = 0; count < 2; count++) await page.keyboard.press("ArrowLeft");
  const timing = await page.evaluateHandle(startTiming);
  await page.keyboard.type("x".repeat(KEYS), { delay: MS_BETWEEN_KEYS });
  await page.waitForFunction(
    (text) => document.getElementById("console")?.textContent?.includes(text),
    {},
    "x".repeat(KEYS),
  );
  const times = (await timing.jsonValue()).sort((one, other) => one - other);
  const at = (/** @type {number} */ share) => times[Math.floor(share * times.length)].toFixed(1);
  console.log(
    `${puzzle}: opens in ${opening.toFixed(0)} ms; a key takes ${at(0.5)} ms (median), ${at(0.95)} ms (95th percentile)`,
  );
  await page.close();
}
await browser.close();
