// The playground: which program is shown, and what each control does.
import { showText, shownText } from "./editor.js";
import { offerFiles, open, programIn, stopOpening } from "./files.js";
import { lessons, showMenu } from "./menu.js";
import { retirePlaces } from "./reports.js";
import { drawLayout, explore, exploreIfShown, forgetRun, markStale, run, stop } from "./running.js";
import { chosenSettings, offerSettings, showSettings } from "./settings.js";
import { share } from "./sharing.js";
import { OPENED, drafts, isDraft, keepAsDraft, keepForTab, shownBefore } from "./shelf.js";
import { chooseTab, chosenTab, offerTabs } from "./tabs.js";
import { DEFAULT_SETTINGS, Refusal, fromLink, sourceOf } from "./work.js";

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
  byId("unsaved").hidden = keepForTab(shown);
}

/** An address must not go on naming a program that is no longer the one shown. */
function dropLink() {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** @param {Partial<Work>} changed */
function change(changed) {
  const [{ key }, work] = [shown, { ...shown.work, ...changed }];
  // To try a setting on a lesson makes nothing worth keeping.
  shown = isDraft(key) || "program" in changed ? keepAsDraft(shown, work) : { key, work };
  save();
  if (shown.key !== key) showMenu(shown, choose);
  dropLink();
}

/** @param {string} program */
function edit(program) {
  change({ program });
  retirePlaces();
  markStale();
}

/** @returns {Source} */
function shownSource() {
  return sourceOf(shown.work);
}

/** @param {string} [known] Its IL, if it has been disassembled already. */
async function showAssembly(known) {
  showText("", shownSource, undefined);
  const text = known ?? (await open(shownSource()))?.text;
  if (text === undefined) return;
  showText(text, shownSource, undefined);
  byId("assembly").hidden = false;
}

/**
 * @param {Shown} next
 * @param {string} [text] Its IL, if that is at hand.
 */
function show(next, text) {
  notify("");
  stopOpening();
  const unknown = showSettings(next.work.settings);
  if (unknown.length > 0) notify(`This playground does not offer the program's ${unknown.join(" or ")}.`);
  shown = { key: next.key, work: { ...next.work, settings: chosenSettings() } };
  const { name, program } = shown.work;
  save();
  showMenu(shown, choose);
  fill(byId("name"), name);
  byId("assembly").hidden = true;
  if (typeof program === "string") showText(program, shownSource, edit);
  else showAssembly(text).catch(explain(`Cannot read ${name}:`));
  forgetRun();
  // Any other program may be one that never ends, so it waits to be asked.
  if (lessons.some(({ key }) => key === shown.key)) run(shown.work);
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

/**
 * @param {File} file
 * @param {File[]} others
 */
async function openFile(file, others) {
  const found = await programIn(file);
  if (!found) return;
  dropLink();
  show(
    { key: OPENED, work: { name: file.name, program: found.program, settings: heapSettings() } },
    found.text,
  );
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
    show({ key: OPENED, work: await fromLink(location.hash) });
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
  change({ settings: chosenSettings() });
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
  const name = shown.work.name.replace(/(\.\w+)?$/, ".il");
  show({ key: OPENED, work: { ...shown.work, name, program: shownText() } });
});
addEventListener("keydown", (press) => {
  if (press.key === "Escape" && !document.querySelector("dialog[open]")) stop();
  if (press.key !== "Enter" || !(press.ctrlKey || press.metaKey)) return;
  press.preventDefault();
  run(shown.work);
});
addEventListener("hashchange", () => location.hash && followLink());

if (location.hash) followLink();
else show(lastShown());
