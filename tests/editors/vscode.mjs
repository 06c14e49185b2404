// usage: node vscode.mjs VSIX SCREENSHOT vscode|vscode-wasm
// Installs the extension in a fresh code-server on the loopback address, and drives it through Chromium.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const HOST = "127.0.0.1";
const SETTINGS = {
  "loopcast.runtime": "node20",
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.hover.above": false,
  "editor.fontSize": 15,
  "files.autoSave": "off",
  "extensions.autoCheckUpdates": false,
  "typescript.disableAutomaticTypeAcquisition": true,
};

const [vsix, screenshot, kind] = process.argv.slice(2);
const home = fs.mkdtempSync(path.join(os.tmpdir(), "loopcast-vscode-"));
const password = randomUUID();

/** @param {string} name */
const findProgram = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** @type {(folder: string, settings: object) => void} */
function writeSettings(folder, settings) {
  fs.mkdirSync(path.join(home, folder), { recursive: true });
  fs.writeFileSync(path.join(home, folder, "settings.json"), JSON.stringify(settings));
}

// The extension is then as it is on Windows or macOS.
function removeNativeProgram() {
  const extensions = path.join(home, "extensions");
  const installed = fs.readdirSync(extensions).find((name) => name.startsWith("loopcast.")) ?? "";
  fs.rmSync(path.join(extensions, installed, "bin", `${process.platform}-${process.arch}`), { recursive: true });
}

function startCodeServer() {
  fs.cpSync(new URL("snippets", import.meta.url), path.join(home, "puzzles"), { recursive: true });
  writeSettings("data/User", SETTINGS);
  writeSettings("puzzles/.vscode", {});
  // It needs the Node that was installed beside it.
  const PATH = `${path.dirname(findProgram("code-server"))}:${process.env.PATH}`;
  const env = { PATH, HOME: home, PASSWORD: password, EXTENSIONS_GALLERY: "{}" };
  const folders = ["--user-data-dir", path.join(home, "data"), "--extensions-dir", path.join(home, "extensions")];
  const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust", "--disable-proxy"];
  execFileSync("code-server", [...folders, "--install-extension", vsix], { env, stdio: "inherit" });
  if (kind === "vscode-wasm") removeNativeProgram();
  return spawn("code-server", [...folders, ...quiet, "--bind-addr", `${HOST}:0`], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/** @param {import("node:stream").Readable} log */
async function addressIn(log) {
  for await (const line of createInterface(log)) {
    const address = /listening on (http:\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error("code-server did not start");
}

/** @type {(what: string, sign: import("playwright-core").Locator) => Promise<void>} */
async function expect(what, sign) {
  await sign.first().waitFor();
  console.log(`ok  ${kind}: ${what}`);
}

/** @param {Page} page */
async function drive(page) {
  /** @param {RegExp} text */
  const line = (text) => page.locator(".view-line").filter({ hasText: text });
  /** @param {string} title */
  const runAction = async (title) => {
    await line(/boil/).click();
    // VS Code drops a request for actions when diagnostics arrive meanwhile, so it may take another.
    for (let tries = 0; tries < 10 && !(await page.locator(".action-widget").first().isVisible()); ++tries) {
      await page.keyboard.press("Control+.");
      await page.locator(".action-widget").first().waitFor({ timeout: 5000 }).catch(() => {});
    }
    await page.locator(".action-widget").getByText(title).click({ force: true, clickCount: 2, delay: 100 });
  };

  await expect("hints", line(/"pour"\)\s*#3/));
  await expect("a race", line(/"timer"\)\s*#5\sor\s#6/));
  await expect("never", line(/"sugar"\)\s*never/));
  await expect("diagnostics", page.locator(".squiggly-warning"));

  await page.keyboard.press("Control+b");
  await line(/milk/).getByText("milk").hover();
  await expect("hover", page.locator(".monaco-hover").getByText('Why after "pour"'));
  await page.locator(".monaco-hover").getByText("Loading").waitFor({ state: "hidden" });
  await page.screenshot({ path: screenshot });

  await line(/boil/).click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.insertText("console.log(0);");
  await expect("an edit", line(/"pour"\)\s*#4/));

  writeSettings("puzzles/.vscode", { "loopcast.language": "zh" });
  await expect("a setting", line(/"sugar"\)\s*不会输出/));

  await runAction("Promise 形式");
  await expect("promise form", line(/(^|;)function\sbrew/));
  await runAction("单步演示");
  await expect("the stepper", page.frameLocator("iframe.webview").frameLocator("#active-frame").getByText("boil"));
}

const server = startCodeServer();
try {
  const address = await addressIn(server.stdout);
  server.stdout.resume();
  const browser = await chromium.launch({
    executablePath: findProgram("chromium"),
    args: ["--no-proxy-server", `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${HOST}`],
  });
  const page = await browser.newPage({ viewport: { width: 1000, height: 640 } });
  page.setDefaultTimeout(90_000);
  try {
    await page.request.post(`${address}login`, { form: { password } });
    const payload = JSON.stringify([["openFile", `vscode-remote://${new URL(address).host}${home}/puzzles/puzzle.js`]]);
    await page.goto(`${address}?${new URLSearchParams({ folder: `${home}/puzzles`, payload })}`);
    await drive(page);
  } catch (error) {
    await page.screenshot({ path: `${screenshot}.failed.png` });
    fs.cpSync(path.join(home, "data/logs"), `${screenshot}.logs`, { recursive: true });
    throw error;
  } finally {
    await browser.close();
  }
} finally {
  if (server.pid && server.exitCode === null) {
    process.kill(-server.pid);
    await once(server, "exit");
  }
  fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
