import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { colours, languageOf } from "./colours.mjs";
import { diagnosticMarks, findings, hiddenComments, lineMark, offsetOf, orderMarks, progress } from "./marks.mjs";

/** @import {Place} from "../../../web/page/data.mjs" */
/** @import {CallLabel, Diagnostic} from "../replies.mjs" */

const SNIFFED_LENGTH = 200;

export class Editor {
  #view;
  #onEdit;
  #language = new Compartment();
  #comments = new Compartment();

  /**
   * @param {HTMLElement} parent
   * @param {(code: string) => void} onEdit
   */
  constructor(parent, onEdit) {
    this.#onEdit = onEdit;
    this.#view = new EditorView({ parent });
  }

  /** With plain line ends, whatever it was opened with. */
  get code() {
    return this.#view.state.doc.toString();
  }

  /**
   * Starts afresh, with nothing to undo.
   * @param {string} code
   */
  open(code) {
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      colours,
      findings.field,
      progress.field,
      // Tab is left to the browser, so that the keyboard can leave the editor.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorState.tabSize.of(2),
      EditorView.contentAttributes.of({ "aria-labelledby": "editor-title" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.#onEdit(this.code)),
      this.#language.of(languageOf(code)),
      this.#comments.of([]),
      EditorState.transactionExtender.of(({ startState, newDoc }) => {
        const language = languageOf(newDoc.sliceString(0, SNIFFED_LENGTH));
        return language === this.#language.get(startState) ? null : { effects: this.#language.reconfigure(language) };
      }),
    ];
    this.#view.setState(EditorState.create({ doc: code, extensions }));
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** @param {boolean} isHidden */
  hideComments(isHidden) {
    if ((this.#comments.get(this.#view.state) === hiddenComments) === isHidden) return;
    this.#view.dispatch({ effects: this.#comments.reconfigure(isHidden ? hiddenComments : []) });
  }

  /**
   * @param {CallLabel[]} calls
   * @param {Diagnostic[]} diagnostics
   */
  showFindings(calls, diagnostics) {
    const { state } = this.#view;
    const marks = [...orderMarks(state.doc, calls), ...diagnosticMarks(state, diagnostics)];
    this.#view.dispatch({ effects: [findings.replace.of(marks), progress.replace.of([])] });
  }

  /** @param {{running: Place | undefined, callers: Place[]}} places */
  showProgress({ running, callers }) {
    const { doc } = this.#view.state;
    const marks = callers.map((caller) => lineMark(doc, caller, "caller"));
    if (running) marks.push(lineMark(doc, running, "running"));
    this.#view.dispatch({ effects: progress.replace.of(marks) });
    if (!running) return;
    // Not scrollIntoView, which on a phone would scroll the page away from the controls.
    const { top, bottom } = this.#view.lineBlockAt(offsetOf(doc, running));
    const scroller = this.#view.scrollDOM;
    if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight) {
      scroller.scrollTop = top - scroller.clientHeight / 2;
    }
  }

  /** @param {Place} place */
  goTo(place) {
    this.#view.dispatch({ selection: { anchor: offsetOf(this.#view.state.doc, place) }, scrollIntoView: true });
    this.#view.focus();
  }
}
