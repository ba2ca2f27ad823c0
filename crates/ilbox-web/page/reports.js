// Draws a run's results. They are the command's own text, in which each place leads to its line.
import { goToLine } from "./editor.js";
import { flagsExplained } from "./settings.js";

/** @typedef {import("./work.js").Work} Work */

const MOST_LINES = 5000;
const grouping = /** @type {HTMLSelectElement} */ (byId("grouping"));

/** Whether the text is still the one that was run. */
let hasSameLines = true;

/** After an edit, a line's number may lead to another line. */
export function retirePlaces() {
  if (hasSameLines)
    byId("results")
      .querySelectorAll(".link")
      .forEach((it) => it.replaceWith(...it.childNodes));
  hasSameLines = false;
}

/**
 * @param {string} text
 * @param {Work} work The program that it is about.
 * @returns {Child[]}
 */
function withPlaces(text, { name, program }) {
  if (typeof program !== "string" || !hasSameLines) return [text];
  const [first, ...others] = text.split(`${name}:`);
  const linked = others.flatMap((part) => {
    const [line = ""] = /^\d*/.exec(part) ?? [];
    if (!line) return [`${name}:${part}`];
    const place = element("button", "link", `${name}:${line}`);
    place.addEventListener("click", () => goToLine(Number(line)));
    return [place, part.slice(line.length)];
  });
  return [first, ...linked];
}

/**
 * @param {HTMLElement} parent
 * @param {string} report
 * @param {Work} work
 * @returns {HTMLElement}
 */
export function fillWithReport(parent, report, work) {
  fill(parent);
  const lines = [...(report.match(/[^\n]*\n|[^\n]+/g) ?? [])];
  if (lines.length > MOST_LINES) {
    lines.splice(MOST_LINES, Infinity, `\nand ${counted(lines.length - MOST_LINES, "more line")}`);
  }
  for (const text of lines) {
    const line = element("span", "line", ...withPlaces(text, work));
    line.style.setProperty("--indent", `${text.search(/[^ ]|$/)}ch`);
    line.classList.toggle("heading", /^By \w+$/m.test(text));
    line.classList.toggle("quoted", /^ +\| /.test(text));
    line.classList.toggle("drawn", /[│─]/.test(text));
    parent.append(line);
  }
  return parent;
}

/**
 * @param {string} message
 * @param {Work} work
 * @returns {HTMLElement}
 */
export function failure(message, work) {
  const advice = flagsExplained(message);
  const report = element("pre", "failure", ...withPlaces(message, work));
  return element("div", "", report, advice && element("p", "hint", advice));
}

/**
 * @param {number} number
 * @param {string} one
 * @param {string} many
 * @param {string} [remark]
 * @returns {HTMLElement}
 */
function figure(number, one, many, remark) {
  const noun = element("span", "", number === 1 ? one : many, remark);
  return element("li", "", element("b", "", grouped(number)), " ", noun);
}

/**
 * @param {Ran} ran
 * @param {Work} work
 */
export function showReports(ran, work) {
  const { all, boxes } = ran;
  fill(
    byId("ending"),
    ran.failure !== null && failure(ran.failure, work),
    ...ran.notes.map((note) => element("pre", "note", ...withPlaces(note, work))),
  );
  fill(
    byId("figures"),
    figure(all.bytes, "byte allocated", "bytes allocated"),
    figure(all.objects, "object", "objects"),
    figure(boxes.objects, "box", "boxes", boxes.objects > 0 ? `, ${counted(boxes.bytes, "byte")}` : ""),
    figure(ran.collections, "collection", "collections"),
  );
  fillWithReport(byId("statistics"), ran.statistics, work);
  fillWithReport(byId("gc-log"), ran.gc_log, work);
  grouping.onchange = () => {
    const table = ran.profile[/** @type {keyof Ran["profile"]} */ (grouping.value)];
    fillWithReport(byId("table"), table, work);
  };
  grouping.dispatchEvent(new Event("change"));
  fillWithReport(byId("own-layouts"), ran.own_layouts, work);
  fillWithReport(byId("library-layouts"), ran.library_layouts, work);
}

export function clearReports() {
  const ids = ["ending", "figures", "statistics", "gc-log", "table"];
  for (const id of [...ids, "named-layout", "own-layouts", "library-layouts"]) fill(byId(id));
  grouping.onchange = null;
  hasSameLines = true;
}
