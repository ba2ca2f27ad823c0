// The menu of programs: the user's drafts, and the lessons.
import { MOST_DRAFTS, OPENED, dateOf, drafts, isDraft } from "./shelf.js";
import { DEFAULT_SETTINGS } from "./work.js";

/** @typedef {import("./shelf.js").Shown} Shown */

const menu = /** @type {HTMLSelectElement} */ (byId("menu"));
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

/** @type {Shown[]} */
export const lessons = LESSONS.map(({ path, text }) => ({
  key: path,
  work: { name: path.replace(/.*\//, ""), program: text, settings: DEFAULT_SETTINGS },
}));

/**
 * @param {string} label
 * @param {HTMLOptionElement[]} options
 * @returns {HTMLElement}
 */
function group(label, options) {
  return Object.assign(element("optgroup", "", ...options), { label });
}

/**
 * @param {Shown} shown It is listed even if it is kept nowhere.
 * @param {(chosen: Shown) => void} onChoice
 */
export function showMenu(shown, onChoice) {
  const kept = drafts();
  const own = isDraft(shown.key) && kept.every(({ key }) => key !== shown.key) ? [shown, ...kept] : kept;
  const named = own.map(
    ({ key, work }) => new Option(`${printable(work.name)}, ${WHEN.format(dateOf(key))}`, key),
  );
  const chapters = [...new Set(LESSONS.map(({ chapter }) => chapter))].map((title) => {
    const paths = LESSONS.filter(({ chapter }) => chapter === title).map(({ path }) => path);
    return group(
      title,
      paths.map((path) => new Option(titleOf(path), path)),
    );
  });
  const opened = shown.key === OPENED && new Option(printable(shown.work.name), OPENED);
  fill(menu, opened, own.length > 0 && group(`Yours (the last ${MOST_DRAFTS} are kept)`, named), ...chapters);
  menu.value = shown.key;
  menu.onchange = () => {
    // Another tab may have changed or moved a draft since the menu was drawn.
    const chosen = [...drafts(), ...own, ...lessons].find(({ key }) => key === menu.value);
    if (chosen) onChoice(chosen);
  };
}

/**
 * @param {string} path
 * @returns {string}
 */
function titleOf(path) {
  return path.replace(/\.il$/, "").replace("/", ": ").replaceAll("_", " ");
}
