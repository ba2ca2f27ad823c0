// One chart: a caption, series on two labelled axes, and a legend.

/**
 * @typedef {object} Series
 * @property {string} name One with no name is left out of the legend.
 * @property {number} style Its colour, and the shape of its marks.
 * @property {"marked line" | "marks" | "line" | "thin line" | "dashed line" | "area"} kind
 * @property {Point[]} points
 */

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} caption
 * @property {Axis} x
 * @property {Axis} y
 * @property {Series[]} series
 */

const COLOURS = 8;
/** Each is drawn around the origin. There is one fewer than of colours, so that the pairs come round late. */
const MARKS = [
  "M-4.5,0a4.5,4.5 0 1 0 9,0a4.5,4.5 0 1 0 -9,0",
  "M-4,-4h8v8h-8z",
  "M0,-5.5l5.5,9.5h-11z",
  "M0,-6l6,6l-6,6l-6,-6z",
  "M0,5.5l5.5,-9.5h-11z",
  "M-1.7,-5.5h3.4v3.8h3.8v3.4h-3.8v3.8h-3.4v-3.8h-3.8v-3.4h3.8z",
  "M5.5,0l-9.5,5.5v-11z",
];
const MARGIN = { top: 12, right: 34, bottom: 56, left: 88 };
const HEIGHT = 380;

/**
 * @param {number} style
 * @returns {string}
 */
function seriesClass(style) {
  return `series-${style % COLOURS}`;
}

/**
 * @param {Series} series
 * @param {Point[]} places Where its points go.
 * @param {number} floor Where an area ends.
 * @param {string[]} tips For each point.
 * @returns {SVGElement}
 */
function drawSeries({ style, kind }, places, floor, tips) {
  const path = places.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join("L");
  const [first, last] = [places[0], places.at(-1)];
  const outline =
    kind === "area" && first && last ? `M${first[0]},${floor}L${path}L${last[0]},${floor}` : `M${path}`;
  const scale = places.length > 24 || (kind === "marks" && tips.length > 0) ? 0.65 : 1;
  const marks = (kind.startsWith("mark") ? places : []).map(([x, y], index) =>
    shape(
      "path",
      {
        class: "mark",
        d: row(MARKS, style % MARKS.length),
        transform: `translate(${x},${y}) scale(${scale})`,
      },
      tips[index] !== undefined && shape("title", {}, tips[index]),
    ),
  );
  const hasOutline = kind !== "marks" && places.length > 0;
  return shape(
    "g",
    { class: seriesClass(style) },
    hasOutline && shape("path", { class: kind, d: outline }),
    ...marks,
  );
}

/**
 * @param {Series} series
 * @returns {HTMLElement}
 */
function legendEntry(series) {
  /** @type {Point[]} */
  const ends = [
    [0, 8],
    [32, 8],
  ];
  const hasMarks = series.kind.startsWith("mark");
  const sample = shape(
    "svg",
    { viewBox: "0 0 32 16", "aria-hidden": "true" },
    series.kind !== "marks" && drawSeries({ ...series, kind: hasMarks ? "line" : series.kind }, ends, 16, []),
    hasMarks && drawSeries({ ...series, kind: "marks" }, [[16, 8]], 16, []),
  );
  return element("li", "", sample, series.name);
}

/**
 * @param {string} id The figure to draw in.
 * @param {Chart} chart
 */
function plot(id, { title, caption, x, y, series }) {
  const figure = byId(id);
  const width = figure.classList.contains("wide") && figure.clientWidth > 900 ? 1280 : 620;
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, HEIGHT - MARGIN.bottom];
  /** @type {(value: number) => number} */
  const across = (value) => left + (right - left) * along(x, value);
  /** @type {(value: number) => number} */
  const down = (value) => bottom - (bottom - top) * along(y, value);
  const xTicks = x.ticks.flatMap((tick) => [
    shape("path", { class: "grid", d: `M${across(tick)},${top}V${bottom}` }),
    shape(
      "text",
      { class: "x-tick", x: across(tick), y: bottom + 24, "text-anchor": "middle" },
      x.label(tick),
    ),
  ]);
  const yTicks = y.ticks.flatMap((tick) => [
    shape("path", { class: "grid", d: `M${left},${down(tick)}H${right}` }),
    shape("text", { class: "y-tick", x: left - 7, y: down(tick) + 5, "text-anchor": "end" }, y.label(tick)),
  ]);
  const axisTitle = { class: "axis-title", "text-anchor": "middle" };
  const drawn = series.map((each) =>
    drawSeries(
      each,
      each.points.map(([a, b]) => [across(a), down(b)]),
      bottom,
      each.points.map(([a, b]) => `${each.name}: ${y.label(b)} at ${x.label(a)}`),
    ),
  );
  const isEmpty = series.every((each) => each.points.length === 0);
  fill(
    figure,
    element("figcaption", "", element("h3", "", title), element("p", "", caption)),
    shape(
      "svg",
      {
        class: "plot",
        viewBox: `0 0 ${width} ${HEIGHT}`,
        role: "img",
        "aria-label": `${y.title}, against ${x.title}`,
      },
      ...(isEmpty ? [] : [...xTicks, ...yTicks]),
      shape("path", { class: "frame", d: `M${left},${top}V${bottom}H${right}` }),
      shape("text", { ...axisTitle, x: (left + right) / 2, y: HEIGHT - 7 }, x.title),
      shape("text", { ...axisTitle, transform: `translate(14,${(top + bottom) / 2}) rotate(-90)` }, y.title),
      ...drawn,
      isEmpty &&
        shape("text", { x: (left + right) / 2, y: HEIGHT / 2, "text-anchor": "middle" }, "Nothing to draw"),
    ),
    element("ul", "legend", ...series.filter((each) => each.name).map(legendEntry)),
  );
}
