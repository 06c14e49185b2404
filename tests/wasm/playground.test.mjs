// The playground, in real Chromium. `./dev playground` has to have built it.
/* global document, window */

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../outputs/chromium.mjs";
import { ROOT, jsonLines } from "../outputs/program.mjs";
import { SITE, linkTo, serveSite } from "./site.mjs";
import { Visitor } from "./visitor.mjs";

const TEA = fs.readFileSync(path.join(ROOT, "tests/outputs/snippets/tea.js"), "utf8");
const RACE = 'setTimeout(() => console.log("timer"));\nsetImmediate(() => console.log("check"));';
const SLOW = "for (let x = 1; x; ) x = (x * 48271) % 2147483647;";
const prints = (word) => `console.log("${word}")`;
const native = (command, code, ...args) => jsonLines(...command, "-e", code, ...args)[0];
const textsOf = (order) => order.lines.map((line) => line.text);

const mishaps = [];
let browser;
let base;
let user;

before(async () => {
  [browser, base] = await Promise.all([launchChromium(), serveSite()]);
  user = await Visitor.enter(browser, base, mishaps);
  await user.open();
});
after(() => browser.close());
afterEach(() => assert.deepEqual(mishaps.splice(0), [], "the page reports no error, and no request leaves the site"));

/** A visitor with storage of their own. */
async function stranger(t, site = base) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  return Visitor.enter(context, site, mishaps);
}

test("the site is under 1.5 MB gzipped", () => {
  const sizes = fs.readdirSync(SITE).map((name) => gzipSync(fs.readFileSync(path.join(SITE, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 1_500_000, String(sizes));
});

test("a link shows its prediction, and typing changes it", async () => {
  await user.follow(linkTo(TEA));
  assert.deepEqual(await user.output(), textsOf(native([], TEA).orders[0]));
  await user.page.waitForSelector("#difference:not([hidden])");
  assert.match(await user.text("#difference"), /node10/);

  await user.follow("#code=");
  await user.page.type(".cm-content", 'setTimeout(() => console.log("b 乙"));\nconsole.log("a");');
  await user.settle();
  assert.deepEqual(await user.output(), ["a", "b 乙"]);
  assert.deepEqual(await user.orderTags(), ["#2", "#1"]);
});

test("a syntax error is marked in place, and takes the answer away", async () => {
  await user.write('console.log("😀", 1 +* 2)');
  assert.deepEqual([await user.output(), await user.orderTags()], [[], []]);
  assert.equal(await user.text(".flaw"), "*");
  assert.match(await user.text("#findings"), /^1:21.*syntax-error$/);
});

test("types, pages and modules are read as the command line reads them", async () => {
  const ticks = `process.nextTick(() => ${prints("tick")}); queueMicrotask(() => ${prints("job")})`;
  for (const [hash, expected] of [
    [linkTo("const n: number = 1; console.log(n as number)"), ["1"]],
    [linkTo("<p id=a>hi</p><script>console.log(a.textContent)</script>"), ["hi"]],
    [linkTo(ticks), ["tick", "job"]],
    [`${linkTo(ticks)}&kind=mjs`, ["job", "tick"]],
    [`${linkTo("console.log(typeof window)")}&runtime=firefox`, ["object"]],
    [`#code=${encodeURIComponent(Buffer.from(prints("???>>>!")).toString("base64"))}`, ["???>>>!"]],
  ]) {
    await user.follow(hash);
    assert.deepEqual(await user.output(), expected);
  }
});

test("the stepper follows the trace, and its keys rest while typing", async () => {
  await user.follow(linkTo(TEA));
  await user.click("#console button:nth-child(2)");
  assert.equal(await user.text(".cm-line.running"), '  console.log("add leaves");');
  assert.deepEqual(await user.texts("#stack span"), ["script", "brew", "steep"]);
  assert.deepEqual(await user.texts("#console button:not(.future) samp"), ["boil water", "add leaves"]);
  await user.press("Shift", "ArrowRight");
  const { text } = native(["explain"], TEA).steps[1];
  assert.equal(await user.text("#sentence"), text);
  await user.page.focus(".cm-content");
  for (const key of ["End", "ArrowRight", "Home"]) await user.page.keyboard.press(key);
  assert.equal(await user.text("#sentence"), text);
});

test("orders and runtimes stand side by side, and lead to their steps", async () => {
  const columns = () =>
    user.page.$$eval("[role=tabpanel]:not([hidden]) .card", (cards) =>
      cards.map((card) => [...card.querySelectorAll("samp")].map((line) => line.textContent)),
    );
  await user.follow(linkTo(RACE));
  assert.deepEqual(await user.orderTags(), ["#1 or #2", "#1 or #2"]);
  await user.click("#orders-tab");
  const { orders } = native([], RACE);
  assert.deepEqual(await columns(), orders.map(textsOf));
  assert.ok((await user.texts("#orders-body h3"))[1].includes(orders[1].when));
  await user.click("#orders-body .card:nth-child(2) .link");
  assert.deepEqual(await user.output(), textsOf(orders[1]));

  await user.follow(linkTo(TEA));
  await user.click("#runtimes-tab");
  const { groups } = native(["compare"], TEA);
  assert.deepEqual(
    await columns(),
    groups.map((group) => textsOf(group.orders[0])),
  );
  assert.ok((await user.texts("#runtimes-body .cause"))[1].includes(groups[1].reason));
  await user.click("#runtimes-body .card:nth-child(2) .link");
  assert.match(await user.text("#headline"), new RegExp(`^${groups[1].runtime}:`));
  assert.equal(await user.text("[aria-selected=true]"), "Steps");
});

test("why explains the two lines that are picked, also among lines that read the same", async () => {
  await user.follow(linkTo(TEA));
  await user.click("#why-tab");
  await user.click("#console button:nth-child(5)");
  await user.click("#console button:nth-child(7)");
  const lines = await user.output();
  assert.deepEqual(await user.texts("#why-body li"), native(["why"], TEA, lines[4], lines[6]).cases[0].chain);

  await user.write(`const f = () => ${prints("x")}; f(); setTimeout(f); queueMicrotask(() => ${prints("y")})`);
  await user.select("#why-first", "1");
  await user.select("#why-second", "2");
  assert.match(await user.text("#why-body .lead"), /"y".* before "x"/);
});

test("the promise form is that of lower, and opens in the editor", async () => {
  await user.follow(linkTo(TEA));
  const expected = await user.output();
  await user.click("#form-tab");
  assert.equal(await user.text("#form-code code"), native(["lower"], TEA).code.trimEnd());
  await user.clickLink("#form-open");
  assert.doesNotMatch(await user.code(), /async function/);
  assert.deepEqual(await user.output(), expected);
});

test("a quiz holds back the output and the comments until it is answered", async () => {
  await user.follow(linkTo('setTimeout(() => console.log(6 * 7007)); // 42042 last\nconsole.log("x" + "yzzy");'));
  for (const tab of ["why", "orders", "runtimes", "form", "steps"]) await user.click(`#${tab}-tab`);
  const markup = () => user.page.$eval("main", (main) => main.outerHTML);
  await user.click("#quiz");
  assert.doesNotMatch(await markup(), /42042|xyzzy|data-order/);
  await user.reload();
  await user.click("#submit");
  assert.doesNotMatch(await markup(), /42042|xyzzy|data-order/);

  await user.page.type("#answer", "42042, xyzzy");
  await user.click("#submit");
  assert.match(await user.text(".verdict.wrong"), /xyzzy/);
  assert.deepEqual(await user.output(), ["xyzzy", "42042"]);

  await user.clickLink("#new-puzzle");
  assert.deepEqual(await user.output(), []);
  for (const label of textsOf(native([], await user.code()).orders[0])) {
    await user.page.click(`#labels button:nth-child(${(await user.texts("#labels button")).indexOf(label) + 1})`);
  }
  await user.click("#submit");
  assert.equal((await user.texts(".verdict.right")).length, 1);
});

test("each of a dozen examples shows what a real runtime printed", async () => {
  const corpus = path.join(ROOT, "corpus");
  const recordings = new Map(
    fs
      .readdirSync(corpus, { recursive: true })
      .filter((name) => /\.(m?js|html)\.json$/.test(name))
      .map((name) => [fs.readFileSync(path.join(corpus, name.slice(0, -5)), "utf8").trimEnd(), name]),
  );
  await user.follow("#code=");
  await user.page.click("#show-gallery");
  assert.equal((await user.texts("#gallery .card")).length, 12);
  await user.clickLink("#gallery .card");
  for (let count = 0; count < 12; count++) {
    const name = recordings.get(await user.code());
    const runtime = (await user.text("#headline")).split(":")[0];
    const recorded = JSON.parse(fs.readFileSync(path.join(corpus, name), "utf8")).filter(({ runs }) => runs[runtime]);
    assert.ok(recorded.map(({ lines }) => lines.join("\n")).includes((await user.output()).join("\n")), name);
    assert.notEqual(await user.text("#lesson-rule"), "");
    await user.clickLink("#lesson-next");
  }
});

test("a damaged link gives a message and an empty editor", async () => {
  for (const damaged of ["%%%", "a", "not base64!", "_w", "Y29uc29sZS5sb2coMSl", "%E4"]) {
    await user.follow(linkTo(prints("fine")));
    await user.follow(`#code=${damaged}`);
    assert.match(await user.text("#notices"), /damaged/, damaged);
    assert.deepEqual([await user.code(), await user.output()], ["", []]);
  }
});

test("a link's code is shown as text, and never run", async () => {
  const markup = "</script><img src=x onerror=window.ran=1>&amp;";
  const code = `globalThis.ran = 1; async function f() { await 0; console.log("${markup}"); } f(); console.log(2);`;
  await user.follow(`${linkTo(code)}&runtime=${encodeURIComponent(markup)}`);
  assert.match(await user.text("#notices"), /unknown runtime/);
  for (const tab of ["why", "orders", "runtimes", "form", "check", "steps"]) await user.click(`#${tab}-tab`);
  assert.deepEqual(await user.output(), ["2", markup]);
  assert.deepEqual(await user.page.evaluate(() => [window.ran ?? 0, document.images.length]), [0, 0]);
});

test("a newer edit replaces a slow analysis, whose old answer does not stay", async () => {
  await user.write(prints("old"));
  await user.paste(SLOW);
  await user.page.waitForFunction(() => !document.querySelector("#console samp"), { polling: 20 });
  assert.match(await user.text("#console"), /Working/);
  await user.write(prints("new"));
  assert.deepEqual(await user.output(), ["new"]);
});

test("a huge log, and running out of memory or stack, leave the page working", async () => {
  await user.write('for (let i = 0; i < 30000; i++) console.log(i); console.log("é".repeat(1e6))');
  assert.equal((await user.output()).at(-2), "29999");
  assert.ok((await user.page.$eval("main", (main) => main.outerHTML.length)) < 200_000);
  await user.write("for (const kept = []; ; ) kept.push(new Uint8Array(5e7));");
  assert.match(await user.text("#findings"), /limit$/);
  await user.write("let nest = []; for (let i = 0; i < 1e5; i++) nest = [nest]; JSON.stringify(nest);");
  assert.match(await user.text("#output-panel"), /RangeError|limit/);
  await user.write(prints("alive"));
  assert.deepEqual(await user.output(), ["alive"]);
});

test("a core that is missing is reported, one that traps is a limit, and one that hangs is replaced", async (t) => {
  let hasCore = false;
  const trap = `{ const { encode } = TextEncoder.prototype; TextEncoder.prototype.encode = function (text) {
    while (text.includes("hang!"));
    return text.includes("trap!") ? { length: -9 } : encode.call(this, text); }; }`;
  const alter = (name, bytes) =>
    name.startsWith("worker") ? trap + bytes : name.endsWith("wasm") && !hasCore ? "" : bytes;
  const other = await stranger(t, await serveSite(alter));
  await other.open();
  assert.match(await other.text("#findings"), /could not be loaded.*404/);
  assert.ok(mishaps.splice(0).every((mishap) => mishap.includes("404")));
  hasCore = true;
  await other.write(prints("trap!"));
  assert.match(await other.text("#findings"), /memory or stack.*limit$/);
  await other.paste(prints("hang!"));
  await other.page.waitForFunction(() => document.querySelector("#console").textContent.includes("Working"));
  await other.write(prints("alive"));
  assert.deepEqual(await other.output(), ["alive"]);
});

test("what was typed outlasts reloads, links, examples and a second tab", async (t) => {
  const one = await stranger(t);
  await one.open();
  await one.write(prints("first"));
  await one.follow("#code=%");
  await one.open();
  assert.equal(await one.code(), prints("first"));

  await one.follow(linkTo(prints("linked")));
  await one.write(prints("edited"));
  await one.reload();
  assert.deepEqual(await one.output(), ["edited"]);

  const two = await Visitor.enter(one.page.browserContext(), base, mishaps);
  await two.open();
  assert.equal(await two.code(), prints("edited"));
  await two.write(prints("second"));
  await two.page.close();
  await one.reload();
  assert.equal(await one.code(), prints("edited"));

  await one.page.click("#show-drafts");
  assert.deepEqual(await one.texts("#drafts code"), ["second", "edited", "first"].map(prints));
  await one.click("#drafts .card:nth-child(3) .open");
  await one.page.click("#share");
  assert.equal(one.page.url(), `${base}index.html${linkTo(prints("first"))}`);
});

test("drafts of version 1 open, and other records are left alone", async () => {
  const records = {
    "loopcast.draft.a":
      '{"version":1,"id":"a","saved":4e12,"code":"console.log(1)","kind":"ts","runtime":"bun","quiz":false}',
    "loopcast.draft.b": '{"version":2,"id":"b","saved":5e12,"code":"later","kind":"js","runtime":"","quiz":false}',
    "loopcast.draft.c": "{damaged",
    "loopcast.settings": "null",
  };
  await user.page.evaluate((stored) => (Object.assign(localStorage, stored), sessionStorage.clear()), records);
  await user.open();
  assert.match(await user.text("#headline"), /^bun:/);
  await user.write(prints("mine"));
  const stored = await user.page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual({ ...stored, ...records }, stored);
});

test("with storage blocked the page works, says so, and still outlasts a reload", async (t) => {
  const other = await stranger(t);
  await other.page.evaluateOnNewDocument(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    Object.defineProperty(navigator, "language", { value: "zh-TW" });
  });
  await other.open();
  await other.write(TEA);
  assert.match(await other.text("#notices"), /存储/);
  await other.reload();
  assert.equal(await other.text("#sentence"), native(["explain"], TEA, "--lang", "zh").steps[0].text);
  await other.click("#language");
  assert.equal(await other.text("#steps-tab"), "Steps");
});

test("every tab fits a phone, can be reached by keyboard, and names its controls", async () => {
  await user.page.setViewport({ width: 320, height: 640 });
  await user.follow(linkTo(TEA));
  await user.page.focus("[aria-selected=true]");
  const seen = new Set();
  for (let count = 0; count < 6; count++) {
    await user.page.keyboard.press("ArrowRight");
    await user.settle();
    seen.add(await user.text("[aria-selected=true]"));
    assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 320);
    const unnamed = (node) => [
      ...(/button|combobox|textbox|slider|link|^tab$/.test(node.role) && !node.name ? [node.role] : []),
      ...(node.children ?? []).flatMap(unnamed),
    ];
    assert.deepEqual(unnamed(await user.page.accessibility.snapshot()), []);
  }
  assert.equal(seen.size, 6);
});
