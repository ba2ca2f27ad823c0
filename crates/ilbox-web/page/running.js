// A run and what follows from it: its reports, and the explorer's page, which is made when it is first looked at.
import { showCosts } from "./editor.js";
import { framed } from "./frame.js";
import { Lane } from "./jobs.js";
import { addOutput, clearOutput, drawOutput } from "./output.js";
import { clearReports, failure, fillWithReport, showReports } from "./reports.js";
import { chooseTab, chosenTab } from "./tabs.js";
import { sourceOf } from "./work.js";

/** @typedef {import("./work.js").Work} Work */

const [lane, layoutLane] = [new Lane(), new Lane()];

/** @type {Work | undefined} What the results are of. */
let finished;
/** Whether the program or a setting has changed since the last run began. */
let isStale = false;
let isExplored = false;
/** What the last run came to. */
let verdict = "";

/** @param {string} words */
function tell(words) {
  fill(byId("status"), words);
  byId("stop").setAttribute("aria-disabled", String(!lane.isBusy));
  byId("results").setAttribute("aria-busy", String(lane.isBusy));
  byId("results").classList.toggle("has-run", finished !== undefined);
}

function tellVerdict() {
  tell(isStale ? "Changed since this run." : verdict);
}

export function forgetRun() {
  lane.stop();
  layoutLane.stop();
  [finished, isStale, isExplored, verdict] = [undefined, false, false, ""];
  clearOutput();
  clearReports();
  showCosts([]);
  fill(byId("frame"));
  tell("Press Run.");
}

export function markStale() {
  isStale = verdict !== "" || lane.isBusy;
  if (isStale && !lane.isBusy) tellVerdict();
}

/** @param {Work} work */
export async function run(work) {
  forgetRun();
  const asked = lane.ask({ job: "run", settings: work.settings }, sourceOf(work), addOutput);
  tell("Running…");
  const ran = await asked;
  if (!ran) return;
  drawOutput();
  if (ran.kind === "failed") {
    fill(byId("ending"), failure(ran.message, work));
    verdict = "It has no result.";
    chooseTab("result");
    return tellVerdict();
  }
  finished = work;
  showReports(ran, work);
  if (!isStale && typeof work.program === "string") {
    showCosts(ran.lines.flatMap(([file, line, cost]) => (file === work.name ? [[line, cost]] : [])));
  }
  verdict = ran.failure === null ? `Ended with exit code ${ran.exit_code}.` : "The program failed.";
  if (ran.failure !== null) chooseTab("result");
  tellVerdict();
  await exploreIfShown();
}

export function stop() {
  if (!lane.isBusy) return;
  lane.stop();
  if (finished) {
    fill(byId("frame"), element("p", "hint", "The recording was stopped. Replay starts it again."));
    return tellVerdict();
  }
  drawOutput();
  fill(byId("ending"), element("p", "hint", "You stopped the program, so it has no counts."));
  verdict = "Stopped.";
  chooseTab("result");
  tellVerdict();
}

/** @returns {Promise<void>} */
export async function exploreIfShown() {
  if (finished && !isExplored && chosenTab() === "explorer") await explore(finished.settings);
}

/** @param {Pick<Settings, "replay_from" | "replay_at">} start */
export async function explore({ replay_from, replay_at }) {
  const work = finished;
  if (!work) return;
  isExplored = true;
  const settings = { ...work.settings, replay_from, replay_at };
  const asked = lane.ask({ job: "explore", settings }, sourceOf(work));
  fill(byId("frame"), element("p", "hint", "Recording…"));
  tell("Recording…");
  const page = await asked;
  if (!page) return;
  fill(byId("frame"), page.kind === "failed" ? failure(page.message, work) : framed(page.html));
  tellVerdict();
}

/**
 * @param {string} typeName
 * @param {Work} work
 */
export async function drawLayout(typeName, work) {
  const drawn = await layoutLane.ask({ job: "layout", type_name: typeName }, sourceOf(work));
  if (!drawn) return;
  fill(
    byId("named-layout"),
    drawn.kind === "failed"
      ? failure(drawn.message, work)
      : fillWithReport(element("pre", ""), drawn.layout, work),
  );
}
