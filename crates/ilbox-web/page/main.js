// The playground: which program is shown, and what each control does.
import { showText, shownText } from "./editor.js";
import { offerFiles, open, programIn, stopOpening } from "./files.js";
import { lessons, showMenu } from "./menu.js";
import { drawLayout, explore, exploreIfShown, forgetRun, markStale, run, stop } from "./running.js";
import { chosenSettings, offerSettings, showSettings } from "./settings.js";
import { share } from "./sharing.js";
import { drafts, isDraft, keep, newDraftKey, shownBefore } from "./shelf.js";
import { chooseTab, chosenTab, offerTabs } from "./tabs.js";
import { DEFAULT_SETTINGS, Refusal, fromLink, sourceOf, toRecord } from "./work.js";

/** @typedef {import("./shelf.js").Shown} Shown */
/** @typedef {import("./work.js").Work} Work */

/** @type {Shown} */
let shown = row(lessons, 0);

/** @param {string} words */
function notify(words) {
  fill(byId("notice-text"), words);
  byId("notice").hidden = words === "";
}

/**
 * @param {string} what
 * @returns {(error: unknown) => void}
 */
function explain(what) {
  return (error) => notify(`${what} ${error instanceof Refusal ? error.message : error}`);
}

function save() {
  byId("unsaved").hidden = keep(shown);
}

/** An address must not go on naming a program that is no longer the one shown. */
function dropLink() {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** @param {string} program */
function edit(program) {
  const isNew = !isDraft(shown.key);
  shown = { key: isNew ? newDraftKey() : shown.key, work: { ...shown.work, program } };
  save();
  if (isNew) showMenu(shown, choose);
  dropLink();
  markStale();
}

/** @param {Shown} next */
function show(next) {
  notify("");
  stopOpening();
  const unknown = showSettings(next.work.settings);
  if (unknown.length > 0) notify(`This playground does not offer the program's ${unknown.join(" or ")}.`);
  shown = { key: next.key, work: { ...next.work, settings: chosenSettings() } };
  const { name, program } = shown.work;
  save();
  showMenu(shown, choose);
  fill(byId("name"), name);
  byId("assembly").hidden = typeof program === "string";
  /** @type {() => Source} */
  const source = () => sourceOf(shown.work);
  if (typeof program === "string") showText(program, source, edit);
  else {
    showText("", source, undefined);
    open(source()).then((it) => it && showText(it.text, source, undefined), explain(`Cannot read ${name}:`));
  }
  forgetRun();
  // Any other program may be one that never ends, so it waits to be asked.
  if (!isDraft(shown.key)) run(shown.work);
  else if (chosenTab() === "explorer") chooseTab("result");
}

/** @returns {Settings} Those that are worth trying on the next program too. */
function heapSettings() {
  const { collector, gen0_size, heap_limit } = shown.work.settings;
  return { ...DEFAULT_SETTINGS, collector, gen0_size, heap_limit };
}

/** @param {Shown} chosen */
function choose({ key, work }) {
  dropLink();
  show({ key, work: isDraft(key) ? work : { ...work, settings: heapSettings() } });
}

/** @param {Work} work */
function showAsDraft(work) {
  const same = drafts().find((draft) => toRecord(draft.work) === toRecord(work));
  show({ key: same?.key ?? newDraftKey(), work });
}

/**
 * @param {File} file
 * @param {File[]} others
 */
async function openFile(file, others) {
  const program = await programIn(file);
  if (program === undefined) return;
  dropLink();
  showAsDraft({ name: file.name, program, settings: heapSettings() });
  const names = others.map(({ name }) => name).join(", ");
  if (names) notify(`The playground takes one file, so it has not read ${names}.`);
  await run(shown.work);
}

/** @returns {Shown} */
function lastShown() {
  return shownBefore() ?? drafts()[0] ?? row(lessons, 0);
}

async function followLink() {
  try {
    showAsDraft(await fromLink(location.hash));
  } catch (error) {
    show(lastShown());
    explain("The link cannot be opened.")(error);
  }
}

/**
 * @param {string} id
 * @param {() => void} act
 */
function onSubmit(id, act) {
  byId(id).addEventListener("submit", (submission) => {
    submission.preventDefault();
    act();
  });
}

offerThemes(byId("theme"));
offerFiles((file, others) => openFile(file, others).catch(explain(`Cannot open ${file.name}:`)));
offerTabs(async (isByPointer) => {
  await exploreIfShown();
  // The explorer's keys then work at once. Whoever came by keyboard is still moving along the tabs.
  if (isByPointer && document.activeElement === byId("explorer-tab"))
    byId("frame").querySelector("iframe")?.focus();
});
offerSettings((name) => {
  shown = { ...shown, work: { ...shown.work, settings: chosenSettings() } };
  save();
  dropLink();
  if (!name.startsWith("replay")) markStale();
});
onSubmit("controls", () => run(shown.work));
onSubmit("replay", () => explore(shown.work.settings));
onSubmit("layout-of", () =>
  drawLayout(/** @type {HTMLInputElement} */ (byId("type-name")).value, shown.work),
);
byId("stop").addEventListener("click", stop);
byId("dismiss").addEventListener("click", () => notify(""));
byId("share").addEventListener("click", () => share(shown.work).catch(explain("There is no link.")));
byId("as-text").addEventListener("click", () => {
  dropLink();
  showAsDraft({ ...shown.work, name: shown.work.name.replace(/(\.\w+)?$/, ".il"), program: shownText() });
});
addEventListener("keydown", (press) => {
  if (press.key === "Escape" && !press.defaultPrevented && !document.querySelector("dialog[open]")) stop();
  if (press.key !== "Enter" || !(press.ctrlKey || press.metaKey)) return;
  press.preventDefault();
  run(shown.work);
});
addEventListener("hashchange", () => location.hash && followLink());

if (location.hash) followLink();
else show(lastShown());
