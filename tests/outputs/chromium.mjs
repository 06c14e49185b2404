import puppeteer from "puppeteer-core";
import { run } from "./program.mjs";

export function launchChromium() {
  const executablePath = run("sh", ["-c", "command -v chromium"]).stdout.trim();
  // Chromium's sandbox refuses to start as root.
  const args = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({ executablePath, args, pipe: true, timeout: 120_000 });
}
