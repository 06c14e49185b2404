// One tab of the playground, driven as a user would.
/* global document, window */

export class Visitor {
  /** Adds to `mishaps` each error of the page, and each request that leaves the site. */
  static async enter(context, base, mishaps) {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 1280, height: 800 });
    page.on("pageerror", (error) => mishaps.push(error.message));
    page.on("console", (message) => mishaps.push(message.text()));
    page.on("dialog", (dialog) => mishaps.push(dialog.message()));
    page.on("request", (request) => {
      if (!request.url().startsWith(base) && request.url() !== "data:,") mishaps.push(request.url());
    });
    return Object.assign(new Visitor(), { page, base });
  }

  /** Loads the page anew. */
  async open(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.base}index.html${hash}`);
    await this.settle();
  }

  /** Changes only the part after the `#`. */
  async follow(hash) {
    await this.page.evaluate(() => window.history.replaceState(null, "", "#"));
    await this.#afterHashChange(() => this.page.evaluate((wanted) => (window.location.hash = wanted), hash));
  }

  async clickLink(selector) {
    await this.#afterHashChange(() => this.page.click(selector));
  }

  async #afterHashChange(act) {
    await this.page.evaluate(() => {
      window.hasMoved = false;
      window.addEventListener("hashchange", () => (window.hasMoved = true), { once: true });
    });
    await act();
    await this.page.waitForFunction(() => window.hasMoved, { polling: 20 });
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async settle() {
    await this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"), { polling: 20 });
  }

  async click(selector) {
    await this.page.click(selector);
    await this.settle();
  }

  async select(selector, value) {
    await this.page.select(selector, value);
    await this.settle();
  }

  /** Replaces the code, and does not wait for the answer. */
  async paste(code) {
    await this.page.focus(".cm-content");
    await this.press("Control", "a");
    await this.page.keyboard.sendCharacter(code);
  }

  async write(code) {
    await this.paste(code);
    await this.settle();
  }

  async press(modifier, key) {
    await this.page.keyboard.down(modifier);
    await this.page.keyboard.press(key);
    await this.page.keyboard.up(modifier);
  }

  texts(selector) {
    return this.page.$$eval(selector, (found) => found.map((one) => one.textContent));
  }

  async text(selector) {
    return (await this.texts(selector)).join("\n");
  }

  code() {
    return this.text(".cm-line");
  }

  output() {
    return this.texts("#console samp");
  }

  orderTags() {
    return this.page.$$eval("[data-order]", (lines) => lines.map((line) => line.dataset.order));
  }
}
