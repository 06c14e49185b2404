import { Stepper } from "../../../web/page/stepper.mjs";
import { tenseOf } from "../../../web/page/story.mjs";
import { markLines } from "../output.mjs";

/** @import {Words} from "../../../web/page/words.mjs" */
/** @import {Editor} from "../editor/editor.mjs" */
/** @import {Topic} from "./panel.mjs" */

/** The stepper. Until it is moved, the editor and the output show the whole run. */
export class StepsPanel {
  #stepper;
  #editor;
  #code = "";

  /**
   * @param {Words} words
   * @param {Editor} editor
   */
  constructor(words, editor) {
    this.#editor = editor;
    this.#stepper = new Stepper(words, () => this.#follow());
  }

  /** @param {Topic} topic */
  async draw({ sheet, forecast, ask }) {
    const trace = await ask("steps");
    if (sheet.code !== this.#code) this.#stepper.at = 0;
    this.#code = sheet.code;
    this.#stepper.load(trace, forecast.host);
    if (this.#stepper.at > 0) this.#follow();
  }

  leave() {
    this.#stepper.pause();
  }

  /** @param {number} index */
  pick(index) {
    this.#stepper.goTo(this.#stepper.timeline.printed[index] ?? Infinity);
  }

  #follow() {
    const { timeline, at } = this.#stepper;
    this.#editor.showProgress(timeline.placesAt(at));
    markLines((index) => (at === timeline.last ? "" : tenseOf(timeline.printed[index] ?? Infinity, at)));
  }
}
