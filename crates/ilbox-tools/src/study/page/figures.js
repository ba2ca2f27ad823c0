// What each chart of a study shows.

/**
 * A collector, with one size of gen 0 if it has that.
 * @typedef {object} Contender
 * @property {string} name
 * @property {number} style
 * @property {Run[]} runs From the smallest heap up.
 */

/**
 * @param {Run[]} runs
 * @returns {Contender[]}
 */
function contendersOf(runs) {
  const sizesDiffer = new Set(runs.flatMap((run) => run.gen0_size ?? [])).size > 1;
  /** @type {Map<string, Contender>} */
  const found = new Map();
  for (const run of runs) {
    const key = JSON.stringify([run.collector, run.gen0_size]);
    const gen0 = sizesDiffer && run.gen0_size !== null ? `, gen 0 of ${sizeLabel(run.gen0_size)}` : "";
    const contender = found.get(key) ?? { name: run.collector + gen0, style: found.size, runs: [] };
    contender.runs.push(run);
    found.set(key, contender);
  }
  return [...found.values()];
}

/** @type {(series: Series[]) => number[]} */
const xValues = (series) => series.flatMap((each) => each.points.map(([x]) => x));
/** @type {(series: Series[]) => number[]} */
const yValues = (series) => series.flatMap((each) => each.points.map(([, y]) => y));
/** @type {(run: Run) => number} */
const workOf = (run) => (run.bytes_marked + run.bytes_copied) / run.total_bytes;

/**
 * @param {Study} study
 * @param {Contender[]} contenders
 */
function drawAgainstHeapSize(study, contenders) {
  const multiples = study.runs.map((run) => run.heap_multiple);
  const x = linearAxis("Heap size, in multiples of the smallest", multiples, multipleLabel);
  /** @type {(kind: Series["kind"], measure: (run: Run) => number) => Series[]} */
  const seriesOf = (kind, measure) =>
    contenders.map(({ name, style, runs }) => ({
      name: kind === "marked line" ? name : "",
      style,
      kind,
      points: runs
        .filter((run) => !run.failure && measure(run) > 0)
        .map((run) => [run.heap_multiple, measure(run)]),
    }));
  const work = seriesOf("marked line", workOf);
  const someDidNone = study.runs.some((run) => !run.failure && workOf(run) === 0);
  plot("work", {
    title: "Collector work against heap size",
    caption: `Work is the bytes marked and copied, so it is the same on every machine.${someDidNone ? " A run that did none has no point." : ""}`,
    x,
    y: logAxis("Work per byte allocated", yValues(work), rounded),
    series: work,
  });
  const time = [
    ...seriesOf("marked line", (run) => run.total_ns),
    ...seriesOf("dashed line", (run) => run.pause_ns),
  ];
  plot("time", {
    title: "Time against heap size",
    caption: "A solid line is the whole run, and a dashed one its pauses alone. Each was timed once.",
    x,
    y: logAxis("Time", yValues(time), timeLabel),
    series: time,
  });
}

/**
 * @param {Study} study
 * @param {Contender} contender
 * @param {Run} run
 */
function drawOccupancy(study, { name, style }, run) {
  /** @type {Point[]} */
  const teeth = run.stretches.flatMap(([at, , most, least]) => [
    [at, most],
    [at, least],
  ]);
  /** @type {Series[]} */
  const series = [
    { name: "truly alive", style: COLOURS - 1, kind: "area", points: study.alive },
    {
      name: `in use under ${name}, garbage included`,
      style,
      kind: teeth.length > 100 ? "thin line" : "line",
      points: [[0, 0], ...teeth, [run.total_bytes, run.final_bytes]],
    },
    {
      name: "the heap's size",
      style: COLOURS - 1,
      kind: "dashed line",
      points: [0, study.total_bytes].map((at) => [at, run.heap_limit]),
    },
  ];
  const areMerged = run.stretches.length < run.collections;
  const what = `${counted(run.collections, "collection")}${areMerged ? ", several to a tooth" : ""}`;
  plot("occupancy", {
    title: "The heap over time, and what was truly alive",
    caption: run.failure ? `This run did not finish: ${run.failure}. It made ${what}.` : `It made ${what}.`,
    x: linearAxis("Bytes allocated so far", xValues(series), sizeLabel),
    y: linearAxis("Bytes", yValues(series), sizeLabel),
    series,
  });
}

/**
 * @param {Study} study
 * @param {Contender[]} contenders
 * @param {number} heapLimit
 */
function drawPauses(study, contenders, heapLimit) {
  /** @type {(kind: Series["kind"], pointsOf: (run: Run) => Point[]) => Series[]} */
  const seriesOf = (kind, pointsOf) =>
    contenders.map(({ name, style, runs }) => {
      const run = runs.find((each) => each.heap_limit === heapLimit && !each.failure);
      return { name: run ? name : `${name} (did not finish)`, style, kind, points: run ? pointsOf(run) : [] };
    });
  const pauses = seriesOf("marks", (run) => run.stretches.map(([at, , , , pause]) => [at, pause]));
  plot("pauses", {
    title: "Pauses",
    caption: "Each mark is a collection, or the longest of those that lie too close to tell apart.",
    x: linearAxis("Bytes allocated so far", [0, study.total_bytes, ...xValues(pauses)], sizeLabel),
    y: logAxis("Pause", yValues(pauses), timeLabel),
    series: pauses,
  });
  // Windows far shorter than any longest pause are all alike.
  const rises = xValues(seriesOf("line", (run) => run.utilisation.filter(([, share]) => share > 0)));
  const shortest = rises.reduce((a, b) => Math.min(a, b), Infinity) / 3;
  const utilisation = seriesOf("marked line", (run) =>
    run.utilisation.filter(([window]) => window >= shortest),
  );
  plot("utilisation", {
    title: "Minimum mutator utilisation",
    caption: "The least share of any window that the program had. Up and to the left is better.",
    x: logAxis("Length of the window", xValues(utilisation), timeLabel),
    y: linearAxis("Share left to the program", [0, 1], shareLabel),
    series: utilisation,
  });
}

/**
 * @param {Survivors[] | undefined} survival It starts with the objects of age 0, which are all.
 * @param {"count" | "bytes"} unit
 * @returns {Point[]}
 */
function shares(survival, unit) {
  const [born, ...later] = survival ?? [];
  return born ? later.map((point) => [point.age, point[unit] / born[unit]]) : [];
}

/**
 * @param {string} path
 * @returns {string}
 */
function fileName(path) {
  return path.split(/[/\\]/).at(-1) ?? path;
}

/**
 * @param {Site} site
 * @returns {string}
 */
function siteName({ type, method, library_method, file, line }) {
  const brief = type.replace(/(?:\w+\.)+(?=\w)/g, "");
  const place = file === null ? method : `${fileName(file)}:${line}`;
  return `${brief} at ${place}${library_method === null ? "" : `, by ${library_method.split("::").at(-1)}`}`;
}

/** @param {Study} study */
function drawSurvival(study) {
  /** @type {Series[]} */
  const overall = [
    { name: "of the bytes", style: 0, kind: "marked line", points: shares(study.survival, "bytes") },
    { name: "of the objects", style: 1, kind: "marked line", points: shares(study.survival, "count") },
  ];
  const x = logAxis("Age, in bytes allocated since birth", xValues(overall), sizeLabel);
  const y = linearAxis("Share still alive", [0, 1], shareLabel);
  const caption = "Lifetimes are exact. What is left at the right never died.";
  plot("survival", { title: "Survival", caption, x, y, series: overall });
  const omitted =
    study.sites_omitted > 0 ? ` Left out: ${counted(study.sites_omitted, "smaller site")}.` : "";
  plot("sites", {
    title: "Survival by site",
    caption: `By bytes, with each site's share of the run.${omitted}`,
    x,
    y,
    series: study.sites.map((site, style) => ({
      name: `${siteName(site)} (${shareLabel(site.bytes / study.total_bytes)})`,
      style,
      kind: "marked line",
      points: shares(site.survival, "bytes"),
    })),
  });
}
