/** @import {Language, Prose} from "./data.mjs" */

export class Words {
  /**
   * @param {Record<string, Prose>} table
   * @param {Language} language
   */
  constructor(table, language) {
    this.table = table;
    this.language = language;
  }

  /** @param {Prose} prose */
  of(prose) {
    return prose[this.language];
  }

  /**
   * @param {string} name A row of a `kWords` in source/messages/.
   * @param {(string | number)[]} values
   */
  say(name, ...values) {
    return this.of(this.table[name]).replace(/\{(\d)\}/g, (_, index) => String(values[index]));
  }

  /**
   * Names a control that shows only an icon.
   * @param {HTMLElement} control
   * @param {string} name
   */
  hint(control, name) {
    control.title = control.ariaLabel = this.say(name);
  }

  switchLanguage() {
    this.language = this.language === "en" ? "zh" : "en";
    this.labelPage();
  }

  labelPage() {
    document.documentElement.lang = this.language === "zh" ? "zh-CN" : "en";
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-word],[data-hint]"))) {
      if (part.dataset.word) part.textContent = this.say(part.dataset.word);
      if (part.dataset.hint) this.hint(part, part.dataset.hint);
    }
  }
}
