// What the page says of the whole run, and its legend.

/** The header has room for so much of a failure. */
const MAX_HEADLINE_CHARACTERS = 120;

/**
 * @param {string} failure
 * @returns {string} Its start.
 */
function headlineOf(failure) {
  const [first = ""] = failure.split("\n");
  return first.length > MAX_HEADLINE_CHARACTERS ? `${first.slice(0, MAX_HEADLINE_CHARACTERS)}…` : first;
}

/**
 * @param {Timeline} timeline
 * @param {() => void} goToEnd
 */
function showHeader({ recording: { run, steps }, isWholeRun }, goToEnd) {
  document.title = `${printable(run.title)} · ilbox`;
  fill(byId("title"), run.title);
  const totals = [
    counted(run.objects, "object"),
    counted(run.bytes, "byte"),
    counted(run.collections, "collection"),
    ...(run.exitCode === 0 ? [] : [`exit code ${run.exitCode}`]),
  ];
  const [first, last] = [row(steps, 0).number + 1, row(steps, steps.length - 1).number].map(grouped);
  const flags = ["--steps", "--collection", "--method"].flatMap((flag) => [" ", element("code", "", flag)]);
  const covered = `The chart and the bytes by line cover all of it. The replay covers only steps ${first} to ${last}; to choose others, use one of`;
  const report = element("button", "link", "Show the report");
  report.addEventListener("click", goToEnd);
  fill(
    byId("coverage"),
    `The whole run${run.flat ? `, with collector ${run.flat.collector}` : ""}: ${totals.join(", ")}.`,
    run.failure !== null && element("strong", "", `It failed: ${headlineOf(run.failure)} `, report),
    !isWholeRun && element("strong", "", covered, ...flags, "."),
    run.earlyEnd !== null && element("strong", "", run.earlyEnd),
  );
}

/** @param {Telling} telling */
function showLegend({ legend }) {
  for (const item of document.querySelectorAll("[data-legend]")) {
    if (!legend.includes(item.getAttribute("data-legend") ?? "")) item.remove();
  }
  if (byId("theme").hidden) byId("theme-key").remove();
}
