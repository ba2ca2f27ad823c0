// The editor. Tab is left to the browser, so the keyboard can always leave it.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";

import { colouring } from "./colouring.js";
import { costs, setCosts } from "./costs.js";
import { problems } from "./problems.js";

const view = new EditorView({ parent: byId("editor") });

/**
 * @param {string} text
 * @param {() => Source} source The program that the text stands for.
 * @param {((text: string) => void) | undefined} onEdit Without it the text cannot be edited.
 */
export function showText(text, source, onEdit) {
  const extensions = [
    EditorView.lineWrapping,
    lineNumbers(),
    costs,
    colouring,
    problems(source),
    history(),
    bracketMatching(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    indentUnit.of("    "),
    // The page takes Ctrl+Enter for Run.
    keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, ...searchKeymap]),
    EditorState.readOnly.of(!onEdit),
    EditorView.contentAttributes.of({ "aria-label": "The program's IL" }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit?.(state.doc.toString())),
  ];
  view.setState(EditorState.create({ doc: text, extensions }));
  view.dispatch({ effects: EditorView.scrollIntoView(0) });
}

/** @returns {string} */
export function shownText() {
  return view.state.doc.toString();
}

/** @param {[line: number, cost: Cost][]} lines */
export function showCosts(lines) {
  view.dispatch({ effects: setCosts.of(lines) });
}

/** @param {number} line */
export function goToLine(line) {
  const { from } = view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines));
  view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
}
