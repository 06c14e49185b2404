// Runs snippets in the system's Chromium or Firefox.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watchPage } from "./page.mjs";
import { LIMITS, TIMED_OUT } from "./recording.mjs";

/** @type {Record<string, string[]>} */
const PROGRAMS = {
  chrome: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

export const BROWSERS = Object.keys(PROGRAMS);

const HOST = "127.0.0.1";
const POLL_MS = 150;
// A run is over when nothing was printed or due for this long.
const QUIET_MS = 400;

/** @param {string} runtime */
function findProgram(runtime) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = PROGRAMS[runtime].flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const program = candidates.find((file) => fs.existsSync(file));
  if (!program) throw new Error(`${runtime} needs one of these on PATH: ${PROGRAMS[runtime].join(", ")}`);
  return program;
}

/**
 * Our own server is the browser's proxy and forwards nothing, so neither browser nor snippet gets past loopback.
 * @param {string} runtime
 * @param {number} port
 */
async function launch(runtime, port) {
  const { default: puppeteer } = await import("puppeteer-core");
  const common = { executablePath: findProgram(runtime), env: { ...process.env, TZ: "UTC" }, timeout: 120_000 };
  if (runtime === "chrome") {
    const args = [`--proxy-server=${HOST}:${port}`, `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${HOST}`];
    if (process.getuid?.() === 0) args.push("--no-sandbox");
    return puppeteer.launch({ ...common, args, pipe: true });
  }
  const extraPrefsFirefox = {
    "network.dns.disabled": true,
    "network.proxy.type": 1,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.proxy.http": HOST,
    "network.proxy.http_port": port,
    "network.proxy.ssl": HOST,
    "network.proxy.ssl_port": port,
  };
  return puppeteer.launch({ ...common, browser: "firefox", extraPrefsFirefox });
}

/**
 * What the server answers, by path: a page is itself, and a script ends an otherwise empty page.
 * @param {string} snippet
 * @param {string} source
 */
function routesFor(snippet, source) {
  if (snippet.endsWith(".html")) return new Map([["/", source]]);
  const type = snippet.endsWith(".mjs") ? ' type="module"' : "";
  const page = `<!doctype html><html><head></head><body><script${type} src="snippet.js"></script></body></html>`;
  return new Map([["/", page], ["/snippet.js", source]]);
}

/**
 * @param {import("puppeteer-core").Page} page
 * @param {string} url
 * @param {string | undefined} clickSelector
 * @returns {Promise<import("./recording.mjs").Result>}
 */
async function observe(page, url, clickSelector) {
  await page.goto(url);
  if (clickSelector) {
    await sleep(POLL_MS);
    await page.click(clickSelector);
  }
  // Twice in a row, so that what a long task held up gets its turn.
  for (let quietPolls = 0; ; ) {
    await sleep(POLL_MS);
    const state = /** @type {import("./page.mjs").PageState} */ (await page.evaluate("loopcastState()"));
    if (state.overflowed) return TIMED_OUT;
    quietPolls = state.quietFor >= QUIET_MS ? quietPolls + 1 : 0;
    if (quietPolls === 2) return { status: state.uncaught ? "uncaught" : "ok", lines: state.lines };
  }
}

/**
 * @param {string} runtime
 * @returns {Promise<import("./recording.mjs").Runner>}
 */
export async function openBrowser(runtime) {
  /** @type {Map<string, string>} */
  let routes = new Map();
  const server = http.createServer((request, response) => {
    const route = (request.url ?? "").split("?")[0];
    const type = route === "/" ? "text/html" : "text/javascript";
    response.writeHead(routes.has(route) ? 200 : 404, { "content-type": `${type}; charset=utf-8` });
    response.end(routes.get(route));
  });
  await once(server.listen(0, HOST).unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {import("puppeteer-core").Browser | undefined} */
  let browser;

  async function closeBrowser() {
    await browser?.close();
    browser = undefined;
  }

  return {
    async run(snippet) {
      const source = fs.readFileSync(snippet, "utf8");
      routes = routesFor(snippet, source);
      browser ??= await launch(runtime, port);
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      await page.evaluateOnNewDocument(watchPage, LIMITS.characters);

      const clickSelector = /^(?:\/\/|<!--)\s*click:(.+?)(?:-->)?\s*$/.exec(source.split("\n")[0])?.[1].trim();
      const deadline = sleep(LIMITS.milliseconds, TIMED_OUT, { ref: false });
      const result = await Promise.race([observe(page, `http://${HOST}:${port}/`, clickSelector), deadline]);
      // A page that never yields cannot be closed on its own.
      await (result === TIMED_OUT ? closeBrowser() : context.close());
      return result;
    },
    async close() {
      await closeBrowser();
      server.close();
    },
  };
}
