// The stepper page, in real Chromium.
/* global document, getComputedStyle, window */

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.mjs";
import { PROGRAM, ROOT, jsonLines, run, scratchFolder } from "./program.mjs";

const TEA = path.join(ROOT, "tests/outputs/snippets/tea.js");
const RACE = 'setTimeout(() => console.log("timer")); setImmediate(() => console.log("check"))';
const folder = scratchFolder();
let browser;
let page;
let file;
let mishaps = [];

before(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.setOfflineMode(true);
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("console", (message) => mishaps.push(message.text()));
  page.on("request", (request) => {
    if (![pathToFileURL(file).href, "data:,"].includes(request.url())) mishaps.push(request.url());
  });
});
after(() => browser.close());
afterEach(() => {
  const seen = mishaps;
  mishaps = [];
  assert.deepEqual(seen, [], "the page makes no request and reports no error");
});

async function open(...args) {
  file = path.join(folder, `${fs.readdirSync(folder).length}.html`);
  const ran = run(PROGRAM, ["view", ...args, "-o", file]);
  assert.ok(fs.existsSync(file), ran.stderr);
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(pathToFileURL(file).href);
}

const texts = (selector) => page.$$eval(selector, (found) => found.map((one) => one.textContent));
const text = async (selector) => (await texts(selector)).join("|");
const printed = () => texts("#console button:not(.future) samp");
const position = () => page.$eval("#scrubber", (scrubber) => Number(scrubber.value));
const scrubTo = (moment) =>
  page.$eval(
    "#scrubber",
    (scrubber, value) => Object.assign(scrubber, { value }).dispatchEvent(new Event("input", { bubbles: true })),
    moment,
  );

for (const [name, ...args] of [
  ["a puzzle", TEA],
  ["hidden microtasks", TEA, "--runtime", "node10"],
  [
    "cancelled and reordered timers",
    "-e",
    "setTimeout(f, 90); clearTimeout(setTimeout(f, 5)); setTimeout(f, 40); function f() {}",
  ],
  [
    "a page",
    "-e",
    "const b = document.body; b.onclick = () => queueMicrotask(console.log); setTimeout(() => b.click())",
  ],
]) {
  test(`each step of ${name} shows what the trace says`, async () => {
    const [trace] = jsonLines("explain", ...args);
    await open(...args);
    let moment = -1;
    for (const step of trace.steps) {
      await scrubTo((moment += 1 + step.events.length));
      const shown = await page.evaluate(() => ({
        text: document.querySelector("#sentence").textContent,
        events: [...document.querySelectorAll("#events span")].map((event) => event.textContent),
        phase: document.querySelector("#phases [aria-current]").dataset.queue,
        clock: parseFloat(document.querySelector("#clock").textContent),
        queues: [...document.querySelectorAll(".lane [data-job]")]
          .map((job) => `${job.closest(".lane").dataset.queue} ${job.dataset.job}`)
          .sort((one, other) => one.split(" ")[0].localeCompare(other.split(" ")[0])),
      }));
      assert.deepEqual(shown, {
        text: step.text,
        events: step.events.map((event) => event.text),
        phase: step.phase,
        clock: Number(step.clock_ms.toFixed(1)),
        queues: step.queues
          .sort((one, other) => one.queue.localeCompare(other.queue))
          .flatMap(({ queue, jobs }) => jobs.map((job) => `${queue} ${job}`)),
      });
    }
    await page.keyboard.press("End");
    assert.deepEqual(
      await printed(),
      trace.lines.map((line) => line.text),
    );
    assert.deepEqual(
      await texts(".promise b"),
      trace.promises.map((promise) => promise.state),
    );
    assert.ok(fs.statSync(file).size < 300_000);
  });
}

test("a click on a printed line shows that moment", async () => {
  await open(TEA);
  assert.deepEqual(await printed(), []);
  await page.click("#console button:nth-child(2)");
  assert.deepEqual(await printed(), ["boil water", "add leaves"]);
  assert.equal(await text(".running"), '  console.log("add leaves");');
  assert.deepEqual(await texts("#stack span"), ["script", "brew", "steep"]);
  assert.deepEqual(await texts(".promise b"), ["pending", "pending"]);
  await page.click("#forward");
  assert.deepEqual(await texts(".promise b"), ["pending", "fulfilled"]);
});

test("the keyboard steps and plays", async () => {
  await open(TEA);
  for (const [key, expected] of [
    ["ArrowLeft", 0],
    ["ArrowRight", 1],
    ["ArrowRight", 2],
    ["ArrowLeft", 1],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await position(), expected);
  }
  await page.keyboard.down("Shift");
  await page.keyboard.press("ArrowRight");
  assert.match(await text("#step"), /^Step 2 /);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.up("Shift");
  assert.equal(await position(), 0);
  await page.select("#speed", "30");
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.querySelector("#step").textContent === "End");
  assert.equal(await page.$(".playing"), null);
});

test("another runtime or order has its difference marked", async () => {
  await open(TEA);
  await page.keyboard.press("End");
  await page.select("#runtime", "node20");
  assert.equal(await text(".moved, .difference"), "");
  await page.select("#runtime", "node10");
  assert.deepEqual(
    await printed(),
    jsonLines(TEA, "--runtime", "node10")[0].orders[0].lines.map((line) => line.text),
  );
  assert.deepEqual(await texts(".moved samp"), ["pour tea"]);
  assert.match(await text(".difference"), /await/);
  await page.click(".difference button");
  assert.equal(await text("#console .now samp"), "pour tea");

  await open("-e", RACE, "--runtime", "node20", "--order", "2");
  await page.keyboard.press("End");
  assert.deepEqual(await printed(), ["timer", "check"]);
  assert.equal((await texts(".moved samp")).length, 1);
  await page.select("#order", "0");
  assert.deepEqual(await printed(), ["check", "timer"]);
});

test("a run that is cut short is not said to differ", async () => {
  await open("-e", 'console.log(1); if (typeof window === "object") indexedDB.open("x")', "--runtime", "node20,chrome");
  await page.select("#runtime", "chrome");
  assert.equal(await text("#runtime option:checked"), "chrome");
  assert.equal(await text(".difference b"), "No full answer");
  assert.match(await text("#notices"), /indexedDB/);
});

test("it speaks both languages, has both themes and fits a phone", async () => {
  await open(TEA, "--lang", "zh");
  assert.equal(await text("#sentence"), jsonLines("explain", TEA, "--lang", "zh")[0].steps[0].text);
  assert.equal(await text("#stack-panel h2"), "调用栈");
  await page.click("#language");
  assert.equal(await text("#stack-panel h2"), "Call stack");

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "light" }]);
  const light = await background();
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  assert.notEqual(await background(), light);
  await page.click("#theme");
  assert.equal(await background(), light);

  await page.setViewport({ width: 320, height: 640 });
  await page.select("#runtime", "node10");
  await scrubTo(12);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("markup in a snippet stays text", async () => {
  const markup = "</script><!--<script><img src=x onerror=window.ran=1>/*DATA*/\u2028&amp;";
  const code = `console.log(\`${markup}\`); // </SCRIPT><style>`;
  const snippet = path.join(folder, "<b>x.js");
  fs.writeFileSync(snippet, code);
  await open(snippet);
  await page.keyboard.press("End");
  assert.deepEqual(await printed(), [markup]);
  assert.equal(await text("#source code"), code);
  assert.equal(await text("#file"), snippet);
  assert.deepEqual(await page.evaluate(() => [window.ran ?? 0, document.images.length]), [0, 0]);
});

test("the source follows the run into an imported file", async () => {
  fs.writeFileSync(path.join(folder, "kettle.mjs"), '\nconsole.log("boil");\n');
  fs.writeFileSync(path.join(folder, "main.mjs"), 'import "./kettle.mjs";\nconsole.log("pour");\n');
  await open(path.join(folder, "main.mjs"));
  for (const [row, word] of [
    [1, "boil"],
    [2, "pour"],
  ]) {
    await page.click(`#console button:nth-child(${row})`);
    assert.equal(await text(".running"), `console.log("${word}");`);
  }
});

test("a run of 10,000 steps draws only what is near", async () => {
  await open(
    "-e",
    "(async () => { for (let i = 0; i < 10500; i++) { console.log(i); await 0; } })()",
    "--runtime",
    "node20,node20", // A list, so that no other runtime is traced.
  );
  await scrubTo(15_002);
  assert.equal(await text("#step"), "Step 5001 of 10000");
  assert.equal((await printed()).at(-1), "5000");
  assert.ok((await page.evaluate(() => document.querySelectorAll("*").length)) < 1500);
  await page.keyboard.press("End");
  assert.match(await text("#sentence"), /The run goes on/);
});
