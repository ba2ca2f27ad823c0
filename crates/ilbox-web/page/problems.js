// Checks the text whenever typing pauses, marks each problem at its place, and spells out below the editor
// the first, and those that have no place there.
import { lintKeymap, linter } from "@codemirror/lint";
import { keymap } from "@codemirror/view";

import { Lane } from "./jobs.js";
import { flagsExplained } from "./settings.js";

/** @typedef {import("@codemirror/lint").Diagnostic} Diagnostic */
/** @typedef {import("@codemirror/view").EditorView} EditorView */

const PAUSE_MS = 250;
const MOST_SPELT_OUT = 100;
const lane = new Lane();

/**
 * @param {() => Source} source What the editor shows.
 * @returns {import("@codemirror/state").Extension}
 */
export function problems(source) {
  lane.stop();
  fill(byId("problems"));
  /** @type {(view: EditorView) => Promise<Diagnostic[]>} */
  const check = async (view) => {
    const { doc, readOnly } = view.state;
    const checked = await lane.ask({ job: "check" }, source());
    if (!checked || view.state.doc !== doc) return [];
    const unchecked = { is_warning: true, line: 0, column: 0, length: 0 };
    const found = checked.kind === "failed" ? [{ ...unchecked, message: checked.message }] : checked.problems;
    // An assembly's lines are those of its source, and not of the IL that is shown.
    const marks = found.map((problem) => (readOnly ? undefined : marked(doc, problem)));
    summarise(view, found, marks);
    return marks.filter((mark) => mark !== undefined);
  };
  return [linter(check, { delay: PAUSE_MS }), keymap.of(lintKeymap)];
}

/**
 * @param {import("@codemirror/state").Text} doc
 * @param {Problem} problem
 * @returns {Diagnostic | undefined}
 */
function marked(doc, { message, is_warning, line, column, length }) {
  if (line < 1 || line > doc.lines) return undefined;
  const { from, to, text } = doc.line(line);
  /** @type {(codePoints: number) => number} */
  const after = (codePoints) =>
    from + [...text.slice(0, 2 * codePoints)].slice(0, codePoints).join("").length;
  const range = column > 0 ? { from: after(column - 1), to: after(column - 1 + length) } : { from, to };
  return { ...range, message: printable(message), severity: is_warning ? "warning" : "error" };
}

/**
 * @param {EditorView} view
 * @param {Problem} problem
 * @param {Diagnostic | undefined} mark
 * @returns {HTMLElement}
 */
function speltOut(view, { is_warning, line, message }, mark) {
  const kind = is_warning ? element("b", "warning", "Warning") : element("b", "failure", "Error");
  if (!mark) return element("span", "", kind, `: ${message}`);
  const jump = element("button", "link", `line ${line}`);
  jump.addEventListener("click", () => {
    view.dispatch({
      selection: { anchor: Math.min(mark.from, view.state.doc.length) },
      scrollIntoView: true,
    });
    view.focus();
  });
  return element("span", "", kind, " at ", jump, `: ${message}`);
}

/**
 * @param {EditorView} view
 * @param {Problem[]} found
 * @param {(Diagnostic | undefined)[]} marks One for each.
 */
function summarise(view, found, marks) {
  const spelt = found
    .flatMap((problem, index) => (index === 0 || !marks[index] ? [{ problem, mark: marks[index] }] : []))
    .slice(0, MOST_SPELT_OUT);
  const advice = flagsExplained(spelt.map(({ problem }) => problem.message).join());
  const more = found.length - spelt.length;
  const next = marks.some(Boolean) ? " In the editor, F8 goes to the next." : "";
  fill(
    byId("problems"),
    found.length === 0 && element("span", "fine", "✓ It assembles and verifies."),
    advice && element("small", "", advice),
    ...spelt.map(({ problem, mark }) => speltOut(view, problem, mark)),
    more > 0 && element("small", "", `${counted(more, "more problem")}.${next}`),
  );
}
