// The size of each space over the whole run. Each has its own row and scale, as they differ so much.
// Time is counted in steps if the replay has them all, and otherwise in allocated bytes.

const CHART_WIDTH = 1000;
const CHART_HEIGHT = 100;

class ChartView {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    const { moments, isWholeRun, recording } = timeline;
    /** @type {{ time: number, sizes: Sizes }[]} */
    const samples = isWholeRun
      ? moments.flatMap(({ sizes }, time) => [
          { time, sizes: moments[time - 1]?.sizes ?? sizes },
          { time, sizes },
        ])
      : recording.run.chart.flatMap(({ allocated, peak, after }, index, spans) => [
          // The older generations grow only in a collection, so they are level until it comes.
          ...(index > 0
            ? [{ time: allocated, sizes: ChartView.#levelled(peak, row(spans, index - 1).after) }]
            : []),
          { time: allocated, sizes: index > 0 ? peak : ChartView.#levelled(peak, [0, 0, 0, 0]) },
          { time: allocated, sizes: after },
        ]);
    this.duration = Math.max(1, row(samples, samples.length - 1).time);
    /** @type {SVGElement[]} */
    this.cursors = [];

    const spaces = [...timeline.spaces].filter((space) => space !== STATIC_SPACE).toSorted();
    fill(byId("chart"), ...spaces.map((space) => this.#row(space, samples)), this.#timeAxis());
    fill(byId("chart-title"), timeline.telling.chartTitle);
    fill(byId("chart-axis"), isWholeRun ? "whole run, by step" : "by bytes allocated");
  }

  /**
   * @param {Sizes} peak
   * @param {Sizes} earlier
   * @returns {Sizes}
   */
  static #levelled(peak, earlier) {
    return [peak[0], earlier[1], earlier[2], peak[LARGE_SPACE]];
  }

  /**
   * @param {Space} space
   * @param {{ time: number, sizes: Sizes }[]} samples
   * @returns {HTMLElement}
   */
  #row(space, samples) {
    const most = samples.reduce((most, { sizes }) => Math.max(most, row(sizes, space)), 0);
    const points = samples.map(({ time, sizes }) => {
      const height = most > 0 ? (CHART_HEIGHT * row(sizes, space)) / most : 0;
      return `L${this.#x(time).toFixed(1)} ${(CHART_HEIGHT - height).toFixed(1)}`;
    });
    const area = shape("path", { class: "area", d: `M0 ${CHART_HEIGHT}${points.join("")}V${CHART_HEIGHT}Z` });
    const cursor = shape("path", { class: "cursor", d: `M0 0V${CHART_HEIGHT}` });
    this.cursors.push(cursor);
    const name = row(this.timeline.telling.spaceNames, space);
    const attributes = {
      viewBox: `0 0 ${CHART_WIDTH} ${CHART_HEIGHT}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": `The size of ${name}, which is at most ${counted(most, "byte")}`,
    };
    const ticks = [most > 0 ? briefSize(most) : "", "0"].map((text) => element("span", "", text));
    return element(
      "div",
      `series space-${space}`,
      element("h3", "", name),
      element("div", "size-axis", ...ticks),
      element("div", "plot", shape("svg", attributes, area, cursor)),
    );
  }

  /** @returns {HTMLElement} */
  #timeAxis() {
    const { isWholeRun, moments } = this.timeline;
    const ticks = [0, 0.5, 1].map((share) => {
      const time = Math.round(share * this.duration);
      return element("span", "", isWholeRun ? grouped(moments[time]?.step.number ?? 0) : briefSize(time));
    });
    return element("div", "time-axis", ...ticks);
  }

  /**
   * @param {number} time
   * @returns {number}
   */
  #x(time) {
    return CHART_WIDTH * Math.min(1, time / this.duration);
  }

  /** @param {number} index */
  show(index) {
    const { isWholeRun, moments } = this.timeline;
    const x = this.#x(isWholeRun ? index : row(moments, index).step.allocated);
    for (const cursor of this.cursors) cursor.setAttribute("transform", `translate(${x})`);
  }
}
