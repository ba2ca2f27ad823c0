// Reads the study, draws it, and redraws what a choice changes.

const HEADINGS = [
  "collector",
  "heap",
  "bytes",
  "collections",
  "marked",
  "copied",
  "work",
  "time",
  "paused",
  "longest",
];

/**
 * @param {Contender} contender
 * @returns {HTMLElement}
 */
function tableRows({ name, style, runs }) {
  const rows = runs.map((run, index) => {
    const counts = [run.collections, run.bytes_marked, run.bytes_copied].map(grouped);
    const figures = [
      ...counts,
      rounded(workOf(run)),
      ...[run.total_ns, run.pause_ns, run.max_pause_ns].map(timeLabel),
    ];
    const failure = element("td", "", run.failure);
    failure.setAttribute("colspan", String(figures.length));
    const texts = [
      multipleLabel(run.heap_multiple),
      grouped(run.heap_limit),
      ...(run.failure ? [] : figures),
    ];
    const cells = texts.map((text) => element("td", "", text));
    return element(
      "tr",
      "",
      element("th", "", index === 0 && name),
      ...cells,
      run.failure !== null && failure,
    );
  });
  return element("tbody", seriesClass(style), ...rows);
}

/**
 * @param {Contender} contender
 * @returns {string} Nothing if it always finished.
 */
function unfinished({ name, runs }) {
  const multiples = runs.filter((run) => run.failure).map((run) => multipleLabel(run.heap_multiple));
  return multiples.length > 0 ? `${name} at ${multiples.join(", ")}` : "";
}

/**
 * @param {string} id
 * @param {string[]} labels
 * @param {number} chosen
 * @returns {HTMLSelectElement}
 */
function menu(id, labels, chosen) {
  const select = byId(id);
  if (!(select instanceof HTMLSelectElement)) throw new Error(`#${id} is no menu`);
  fill(select, ...labels.map((label) => element("option", "", label))).selectedIndex = chosen;
  return select;
}

/**
 * @param {Study} study
 * @param {Contender[]} contenders
 */
function offerRuns(study, contenders) {
  const heaps = row(contenders, 0).runs;
  /** @type {(index: number) => boolean} */
  const suitsAll = (index) => contenders.every(({ runs }) => !row(runs, index).failure);
  const roomy = heaps.findIndex((run, index) => run.heap_multiple >= 3 && suitsAll(index));
  const labels = heaps.map(
    (run) => `${multipleLabel(run.heap_multiple)} the smallest: ${sizeLabel(run.heap_limit)}`,
  );
  const heap = menu("heap", labels, roomy < 0 ? heaps.length - 1 : roomy);
  const collector = menu(
    "contender",
    contenders.map(({ name }) => name),
    0,
  );
  const draw = () => {
    const contender = row(contenders, collector.selectedIndex);
    const run = row(contender.runs, heap.selectedIndex);
    drawOccupancy(study, contender, run);
    drawPauses(study, contenders, run.heap_limit);
  };
  for (const select of [heap, collector]) select.addEventListener("change", draw);
  window.addEventListener("resize", draw);
  draw();
}

function start() {
  /** @type {Study} */
  const study = JSON.parse(byId("study").textContent ?? "");
  const contenders = contendersOf(study.runs);
  document.title = `${printable(fileName(study.program))}: a study of collectors`;
  fill(byId("title"), document.title);
  fill(
    byId("facts"),
    `It allocates ${sizeLabel(study.total_bytes)} in ${counted(study.total_objects, "object")}, `,
    `of which about ${sizeLabel(study.peak_alive_bytes)} is alive at the peak. `,
    `The smallest heap in which mark-compact finishes it is about ${sizeLabel(study.smallest_heap)}. `,
    "Every heap includes its collector's copy reserve and gaps.",
  );
  drawAgainstHeapSize(study, contenders);
  const missing = contenders.map(unfinished).filter((words) => words);
  fill(
    byId("unfinished"),
    missing.length > 0 && `These did not finish, and have no point: ${missing.join("; ")}.`,
  );
  offerRuns(study, contenders);
  drawSurvival(study);
  const headings = element("tr", "", ...HEADINGS.map((heading) => element("th", "", heading)));
  fill(byId("runs"), element("thead", "", headings), ...contenders.map(tableRows));
  fill(byId("notes"), study.notes.join(" ") || null);
  offerThemes(byId("theme"));
}

start();
